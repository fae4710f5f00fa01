# Lichess puzzles (CC0) by id, with what kibitzer must say of them. They need `--puzzles`.

- puzzle: "9JpcI"
  headline: [mate, promotion]
  rejected: {underPromotion: queenWouldDo}

- puzzle: "0rESt"
  headline: [mate, promotion]
  rejected: {underPromotion: queenWouldDo}

- puzzle: "004b0"
  found: [promotion]

- puzzle: "00oYS"
  found: [promotion, clearance]

- puzzle: "04qqj"
  rejected: {promotion: takenForFree}

- puzzle: "oEEQD"
  found: [promotion]

- puzzle: "01Qs6"
  found: [promotion]

- puzzle: "0c54j"
  found: [promotion]

- puzzle: "0eVE7"
  found: [promotion]

- puzzle: "01do1"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "01GcH"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "018Iz"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "004LZ"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "00zrq"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "00xxi"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "00X2j"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "01z8k"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "02fzY"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "02QgP"
  found: [promotion]
  absent: [underPromotion]

- puzzle: "2WyFZ"
  headline: [mate, underPromotion]

- puzzle: "1pI4E"
  found: [underPromotion]

- puzzle: "DzdfL"
  found: [underPromotion]

- puzzle: "1U4ev"
  found: [underPromotion]

- puzzle: "02UNP"
  found: [mate]
  absent: [promotion]

- puzzle: "00DBg"
  found: [deflection]

- puzzle: "00ziz"
  found: [deflection]
  absent: [distraction]

- puzzle: "00uKb"
  found: [deflection]
  absent: [distraction]

- puzzle: "011o8"
  found: [deflection]
  absent: [distraction]

- puzzle: "01g9c"
  found: [deflection]
  absent: [distraction]

- puzzle: "01Npb"
  found: [deflection]
  absent: [distraction]

- puzzle: "00bPT"
  found: [deflection]
  absent: [distraction]

- puzzle: "021cc"
  found: [deflection]
  absent: [distraction]

- puzzle: "001h8"
  found: [deflection]
  absent: [distraction]

- puzzle: "0BmjH"
  headline: [mate]
