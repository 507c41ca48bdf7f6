import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const BLOCKED = "(bloqué|bloquée|bloqués|bloquées)";
const OF = "(de|du|des|d)";
const DONE = "(terminé|terminée|fermé|fermée|fusionné|fusionnée|mergé|mergée|résolu|résolue|fait|faite|livré|livrée)";
const FINISH = "(terminer|finir|fermer|fusionner|merger|résoudre|faire)";
const START =
  "(faire|fait|faite|commencer|démarrer|traiter|traité|fusionner|merger|mergé|mergée|réaliser|avancer|continuer)";

export const FRENCH: Language = {
  phrases: {
    blockedBy: [
      verb(`${BLOCKED} (par|tant que|en attendant)`, { holds: "plainly" }),
      state(BLOCKED, { holds: "plainly" }),
      state("(en pause|en suspens)", { holds: "plainly" }),
      verb(`(en attente|dans l attente) ${OF}`, { holds: "loosely" }),
      verb(`(dépend|dépendent|dépendant|dépendante) (aussi|directement|également)? ${OF}`),
      verb("(nécessite|requiert|attend|attendre|a besoin de)", { weak: true }),
      opener(`${START} (seulement|uniquement)? (après|une fois|une fois que|quand|dès que)`, {
        takes: "clause",
        schedules: true,
      }),
      verb(`(ne pas|ne peut pas|ne doit pas|impossible de) (être)? ${START} (avant|tant que|sans)`, {
        takes: "clause",
        holds: "loosely",
      }),
      verb(`#N (doit|doivent) être ${DONE} (avant|d'abord|en premier|au préalable)`),
      noun("(dépendances|dépendance|prérequis|pré-requis|préalables)", { weak: true }),
      noun("(bloquants|bloqueurs|blocages|points bloquants)", { holds: "plainly" }),
      opener(`d'abord ${FINISH}`),
      opener(`${FINISH} #N (d'abord|en premier|au préalable)`),
      opener(`(une fois|quand|dès que|après) #N ${DONE}? (,)? (on pourra|on peut|nous pourrons) ${START}`),
    ],
    blocks: [
      verb("(bloque|bloquent|débloque)", { weak: true }),
      verb("(prérequis|pré-requis|préalable|bloquant) (pour|de|à)"),
      opener("(requis|requise|nécessaire) (par|pour)"),
      opener(`${START} avant`),
    ],
    parent: [verb(`(fait partie|sous-tâche) ${OF}`), noun("(tâche parente|ticket parent|issue parente)")],
    children: [noun("(sous-tâches|sous-tickets|tâches enfants)"), title("tâches", { weak: true })],
    related: [verb("(lié à|liée à|en lien avec|voir aussi)")],
    duplicateOf: [verb("doublon de")],
    status: [title("(statut|état)")],
  },
  self: "ceci|cela|cette tâche|cette issue|ce ticket|cette pr|ce travail|celle-ci|celui-ci|nous sommes",
  auxiliaries: "on|est|reste|actuellement|maintenant|toujours|encore|aussi|doit|peut|être|à|il faut|c|un|une|et|mais",
  negations: "ne|n|pas|jamais|sans|aucun|aucune|ni|non|plus",
  doubts: "était|étaient|a été|auparavant|anciennement|pourrait|peut-être|éventuellement|si",
  planned: "tâche|tâches",
  fillers: "le|les|l|techniques|externes|internes",
  none: "aucun|aucune|rien|néant|non|pas de|sans objet",
  remarks: "voir|contexte|indépendant*|parallèle|parce que|selon|comme dans|ne dépend",
  retractions:
    "non bloquant*|pas bloquant*|ne bloque pas|pour contexte|pour information|pour info|pour référence|facultati*|optionnel*",
  awaited: "validation|approbation|décision|retour|juridique|fournisseur|équipe|maquette*|relecture",
  unblocked: "débloqué|débloquée|n'est plus bloqué|n'est plus bloquée|plus bloqué|plus bloquée",
};
