import type { Language } from "../words/phrase-table.ts";

const BLOCKED = "(bloqué|bloquée|bloqués|bloquées)";
const OF = "(de|du|des|d)";
const DONE = "(terminé|terminée|fermé|fermée|fusionné|fusionnée|mergé|mergée|résolu|résolue|fait|faite|livré|livrée)";
const FINISH = "(terminer|finir|fermer|fusionner|merger|résoudre|faire)";
const START =
  "(faire|fait|faite|commencer|démarrer|traiter|traité|fusionner|merger|mergé|mergée|réaliser|avancer|continuer)";

export const FRENCH: Language = {
  phrases: [
    { topic: "blockedBy", use: "verb", pattern: `${BLOCKED} (par|tant que|en attendant)`, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: BLOCKED, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: "(en pause|en suspens)", holds: "plainly" },
    { topic: "blockedBy", use: "verb", pattern: `(en attente|dans l attente) ${OF}`, holds: "loosely" },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `(dépend|dépendent|dépendant|dépendante) (aussi|directement|également)? ${OF}`,
    },
    { topic: "blockedBy", use: "verb", pattern: "(nécessite|requiert|attend|attendre|a besoin de)", weak: true },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `${START} (seulement|uniquement)? (après|une fois|une fois que|quand|dès que)`,
      takes: "clause",
      schedules: true,
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `(ne pas|ne peut pas|ne doit pas|impossible de) (être)? ${START} (avant|tant que|sans)`,
      takes: "clause",
      holds: "loosely",
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `#N (doit|doivent) être ${DONE} (avant|d'abord|en premier|au préalable)`,
    },
    {
      topic: "blockedBy",
      use: "noun",
      pattern: "(dépendances|dépendance|prérequis|pré-requis|préalables)",
      weak: true,
    },
    { topic: "blockedBy", use: "noun", pattern: "(bloquants|bloqueurs|blocages|points bloquants)", holds: "plainly" },
    { topic: "blockedBy", use: "opener", pattern: `d'abord ${FINISH}` },
    { topic: "blockedBy", use: "opener", pattern: `${FINISH} #N (d'abord|en premier|au préalable)` },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(une fois|quand|dès que|après) #N ${DONE}? (,)? (on pourra|on peut|nous pourrons) ${START}`,
    },
    { topic: "blocks", use: "verb", pattern: "(bloque|bloquent|débloque)", weak: true },
    { topic: "blocks", use: "verb", pattern: "(prérequis|pré-requis|préalable|bloquant) (pour|de|à)" },
    { topic: "blocks", use: "opener", pattern: "(requis|requise|nécessaire) (par|pour)" },
    { topic: "blocks", use: "opener", pattern: `${START} avant` },
    { topic: "parent", use: "verb", pattern: `(fait partie|sous-tâche) ${OF}` },
    { topic: "parent", use: "noun", pattern: "(tâche parente|ticket parent|issue parente)" },
    { topic: "children", use: "noun", pattern: "(sous-tâches|sous-tickets|tâches enfants)" },
    { topic: "children", use: "title", pattern: "tâches", weak: true },
    { topic: "related", use: "verb", pattern: "(lié à|liée à|en lien avec|voir aussi)" },
    { topic: "duplicateOf", use: "verb", pattern: "doublon de" },
    { topic: "status", use: "title", pattern: "(statut|état)" },
  ],
  self: "ceci|cela|cette tâche|cette issue|ce ticket|cette pr|ce travail|celle-ci|celui-ci|nous sommes",
  auxiliaries: "on|est|reste|actuellement|maintenant|toujours|encore|aussi|doit|peut|être|à|il faut|c|un|une|et|mais",
  negations: "ne|n|pas|jamais|sans|aucun|aucune|ni|non|plus",
  doubts: "était|étaient|a été|auparavant|anciennement|pourrait|peut-être|éventuellement|si",
  endings: "",
  numbered: "",
  planned: "tâche|tâches",
  fillers: "le|les|l|techniques|externes|internes",
  none: "aucun|aucune|rien|néant|non|pas de|sans objet",
  remarks: "voir|contexte|indépendant*|parallèle|parce que|selon|comme dans|ne dépend",
  retractions:
    "non bloquant*|pas bloquant*|ne bloque pas|pour contexte|pour information|pour info|pour référence|facultati*|optionnel*",
  awaited: "validation|approbation|décision|retour|juridique|fournisseur|équipe|maquette*|relecture",
  unblocked: "débloqué|débloquée|n'est plus bloqué|n'est plus bloquée|plus bloqué|plus bloquée",
};
