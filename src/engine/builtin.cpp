// rsffish links Fairy-Stockfish's command loop but does not export it to Rust.

namespace Stockfish {
namespace UCI {
void loop(int argc, char *argv[]);
}
} // namespace Stockfish

extern "C" void kibitzer_uci_loop() {
  char program[] = "engine";
  char mode[] = "noautoload";
  char *arguments[] = {program, mode};
  Stockfish::UCI::loop(2, arguments);
}
