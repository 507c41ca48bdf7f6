import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const DONE = "(erledigt|abgeschlossen|fertig|gemergt|gemerged|geschlossen|umgesetzt|gelöst|behoben)";
const START =
  "(starten|beginnen|begonnen|umsetzen|umgesetzt|angehen|bearbeiten|bearbeitet|mergen|gemergt|erledigen|möglich|losgehen|gestartet|anfangen)";

export const GERMAN: Language = {
  phrases: {
    blockedBy: [
      verb("(blockiert|geblockt) (durch|von|bis|wegen)", { holds: "plainly" }),
      verb("(durch|von) #N (blockiert|geblockt)", { holds: "plainly" }),
      state("(blockiert|pausiert|zurückgestellt)", { holds: "plainly" }),
      verb("(wartet|warten|warte) (noch)? auf", { holds: "loosely" }),
      verb("(abhängig|abhängigkeit|hängt ab|hängt) (auch|noch|direkt)? (von|vom)"),
      verb("(von|vom) #N (ab|abhängig)"),
      verb("setzt #N voraus"),
      verb("(benötigt|erfordert|braucht)", { weak: true }),
      opener(`(erst)? nach #N ${START}`, { schedules: true }),
      opener("erst (nach|nachdem|wenn|sobald)", { takes: "clause", schedules: true }),
      opener(`${START} (werden)? (,)? (sobald|nachdem)`, { takes: "clause", schedules: true }),
      opener(`erst ${START} (werden)? (,)? (wenn|sobald|nachdem)`, { takes: "clause", schedules: true }),
      verb(`#N (muss|müssen|sollte) (zuerst|vorher|erst|zuvor) ${DONE}`),
      noun("(abhängigkeiten|abhängigkeit|voraussetzungen|voraussetzung|vorbedingungen|vorbedingung|setzt voraus)", {
        weak: true,
      }),
      opener(`(zuerst|vorher|zuvor|erst|dafür|hierfür) (muss|müssen|sollte) #N ${DONE}`),
      verb(`nicht ${START} (werden)? (,)? (bevor|bis|solange)`, { takes: "clause", holds: "loosely" }),
      opener(`(sobald|wenn|nachdem) #N ${DONE} (ist|sind|wurde) , (kann|können) (es|dies|das|wir)? ${START}`),
      verb(`#N (ist|sind) (eine|die)? voraussetzung`),
      opener(`(geht nicht|nicht möglich|nicht umsetzbar) ohne`, { weak: true }),
    ],
    blocks: [
      // Without a preposition, "Blockiert #12" is the active verb.
      verb("(blockiert|blockiert :|blockt)", { weak: true }),
      verb("(voraussetzung|vorbedingung|blocker) für"),
      opener("(benötigt|erforderlich|notwendig|nötig) (für|von)"),
      opener(`vor #N ${DONE}`),
    ],
    parent: [
      verb("(teil|unteraufgabe|teilaufgabe) von"),
      noun("(übergeordnet|übergeordnete aufgabe|übergeordnetes issue|hauptaufgabe)"),
    ],
    children: [noun("(unteraufgaben|teilaufgaben)"), title("aufgaben", { weak: true })],
    related: [verb("(siehe auch|verwandt mit|verwandt)")],
    duplicateOf: [verb("duplikat von")],
  },
  self: "dies|dieses issue|dieses ticket|diese aufgabe|dieser pr|dieser task|diesem issue|diesem ticket|dieser aufgabe|hiervon|wir",
  auxiliaries:
    "das|ist|wird|bleibt|hängt|aktuell|derzeit|jetzt|noch|auch|daher|deshalb|kann|muss|sollte|soll|bitte|erst|eine|und|aber",
  negations: "nicht|nie|kein*|ohne|weder|nichts|unabhängig",
  doubts: "war|waren|wurde|hing|früher|ursprünglich|könnte|vielleicht|eventuell|möglicherweise|falls|wenn|ob",
  endings: "nicht ab|nicht mehr|nicht voraus",
  planned: "aufgabe|aufgaben",
  fillers: "der|dem|den|technische|externe|interne|offene",
  none: "keine|keiner|keins|nichts|nein|entfällt",
  remarks: "siehe|vgl|kontext|unabhängig|weil|wie in|laut",
  retractions: "kein blocker|nicht blockierend|blockiert nicht|nur zur info*|nur als kontext|nur kontext|zur referenz",
  awaited: "freigabe|entscheidung|rückmeldung|prüfung|rechtsabteilung|abnahme|genehmigung|anbieter",
  unblocked: "nicht mehr blockiert|entblockt",
};
