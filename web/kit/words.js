/** The words of the parts that games share. */

/** Keeps a name in a right-to-left script from reordering the words around it. */
export const isolated = (/** @type {string} */ name) => `\u2068${name}\u2069`;

/** Bots that are alike go by the names of real stars, one for each seat. */
export const BOT_NAMES =
  `Sirius Vega Rigel Altair Deneb Spica Castor Mira Polaris Antares Capella Regulus Algol
  Electra Mizar Pollux Atlas Canopus Hadar Izar Kochab Maia Naos Procyon Sabik Thuban Wezen Zosma
  Adhara Merak Nunki Sargas`.split(/\s+/);

export const words = {
  close: "Close",
  cancel: "Cancel",
  against: "Against",
  aBot: "A bot",
  players: "Players",
  engine: (/** @type {string} */ name) => `The engine ${name}`,
  anyone: "Whoever takes the seat",
  atThisScreen: "Somebody at this screen",
  level: "Level, from gentle to merciless",
};
