import type { Language } from "../words/phrase-table.ts";

const DONE = "(erledigt|abgeschlossen|fertig|gemergt|gemerged|geschlossen|umgesetzt|gelöst|behoben)";
const START =
  "(starten|beginnen|begonnen|umsetzen|umgesetzt|angehen|bearbeiten|bearbeitet|mergen|gemergt|erledigen|möglich|losgehen|gestartet|anfangen)";

export const GERMAN: Language = {
  phrases: [
    { topic: "blockedBy", use: "verb", pattern: "(blockiert|geblockt) (durch|von|bis|wegen)", holds: "plainly" },
    { topic: "blockedBy", use: "verb", pattern: "(durch|von) #N (blockiert|geblockt)", holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: "(blockiert|pausiert|zurückgestellt)", holds: "plainly" },
    { topic: "blockedBy", use: "verb", pattern: "(wartet|warten|warte) (noch)? auf", holds: "loosely" },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: "(abhängig|abhängigkeit|hängt ab|hängt) (auch|noch|direkt)? (von|vom)",
    },
    { topic: "blockedBy", use: "verb", pattern: "(von|vom) #N (ab|abhängig)" },
    { topic: "blockedBy", use: "verb", pattern: "setzt #N voraus" },
    { topic: "blockedBy", use: "verb", pattern: "(benötigt|erfordert|braucht)", weak: true },
    { topic: "blockedBy", use: "opener", pattern: `(erst)? nach #N ${START}`, schedules: true },
    { topic: "blockedBy", use: "opener", pattern: "erst (nach|nachdem|wenn|sobald)", takes: "clause", schedules: true },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `${START} (werden)? (,)? (sobald|nachdem)`,
      takes: "clause",
      schedules: true,
    },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `erst ${START} (werden)? (,)? (wenn|sobald|nachdem)`,
      takes: "clause",
      schedules: true,
    },
    { topic: "blockedBy", use: "verb", pattern: `#N (muss|müssen|sollte) (zuerst|vorher|erst|zuvor) ${DONE}` },
    {
      topic: "blockedBy",
      use: "noun",
      pattern: "(abhängigkeiten|abhängigkeit|voraussetzungen|voraussetzung|vorbedingungen|vorbedingung|setzt voraus)",
      weak: true,
    },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(zuerst|vorher|zuvor|erst|dafür|hierfür) (muss|müssen|sollte) #N ${DONE}`,
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `nicht ${START} (werden)? (,)? (bevor|bis|solange)`,
      takes: "clause",
      holds: "loosely",
    },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(sobald|wenn|nachdem) #N ${DONE} (ist|sind|wurde) , (kann|können) (es|dies|das|wir)? ${START}`,
    },
    { topic: "blockedBy", use: "verb", pattern: `#N (ist|sind) (eine|die)? voraussetzung` },
    { topic: "blockedBy", use: "opener", pattern: `(geht nicht|nicht möglich|nicht umsetzbar) ohne`, weak: true },
    // Without a preposition, "Blockiert #12" is the active verb.
    { topic: "blocks", use: "verb", pattern: "(blockiert|blockiert :|blockt)", weak: true },
    { topic: "blocks", use: "verb", pattern: "(voraussetzung|vorbedingung|blocker) für" },
    { topic: "blocks", use: "opener", pattern: "(benötigt|erforderlich|notwendig|nötig) (für|von)" },
    { topic: "blocks", use: "opener", pattern: `vor #N ${DONE}` },
    { topic: "parent", use: "verb", pattern: "(teil|unteraufgabe|teilaufgabe) von" },
    { topic: "parent", use: "noun", pattern: "(übergeordnet|übergeordnete aufgabe|übergeordnetes issue|hauptaufgabe)" },
    { topic: "children", use: "noun", pattern: "(unteraufgaben|teilaufgaben)" },
    { topic: "children", use: "title", pattern: "aufgaben", weak: true },
    { topic: "related", use: "verb", pattern: "(siehe auch|verwandt mit|verwandt)" },
    { topic: "duplicateOf", use: "verb", pattern: "duplikat von" },
  ],
  self: "dies|dieses issue|dieses ticket|diese aufgabe|dieser pr|dieser task|diesem issue|diesem ticket|dieser aufgabe|hiervon|wir",
  auxiliaries:
    "das|ist|wird|bleibt|hängt|aktuell|derzeit|jetzt|noch|auch|daher|deshalb|kann|muss|sollte|soll|bitte|erst|eine|und|aber",
  negations: "nicht|nie|kein*|ohne|weder|nichts|unabhängig",
  doubts: "war|waren|wurde|hing|früher|ursprünglich|könnte|vielleicht|eventuell|möglicherweise|falls|wenn|ob",
  endings: "nicht ab|nicht mehr|nicht voraus",
  numbered: "",
  planned: "aufgabe|aufgaben",
  fillers: "der|dem|den|technische|externe|interne|offene",
  none: "keine|keiner|keins|nichts|nein|entfällt",
  remarks: "siehe|vgl|kontext|unabhängig|weil|wie in|laut",
  retractions: "kein blocker|nicht blockierend|blockiert nicht|nur zur info*|nur als kontext|nur kontext|zur referenz",
  awaited: "freigabe|entscheidung|rückmeldung|prüfung|rechtsabteilung|abnahme|genehmigung|anbieter",
  unblocked: "nicht mehr blockiert|entblockt",
};
