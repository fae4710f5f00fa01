// rsffish links Fairy-Stockfish's command loop but does not export it to Rust.

#include <cstddef>
#ifdef __linux__
#include <pthread.h>
#endif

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

// On Linux the engine's search thread takes the default stack, which follows `ulimit -s`. With
// MSVC the linker sets it, and elsewhere the engine does.
extern "C" void kibitzer_default_stack(std::size_t bytes) {
#ifdef __linux__
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) == 0) {
    pthread_attr_setstacksize(&attributes, bytes);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
  }
#else
  static_cast<void>(bytes);
#endif
}
