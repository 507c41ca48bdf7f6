import type { Language } from "../words/phrase-table.ts";

const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const DONE =
  "(completado|completada|terminado|terminada|cerrado|cerrada|resuelto|resuelta|listo|lista|fusionado|mergeado|completarse|cerrarse|resolverse|fusionarse)";
const FINISH = "(terminar|completar|cerrar|resolver|fusionar|mergear|hacer)";
const START =
  "(hacer|hacerse|hará|avanzar|continuar|empezar|comenzar|iniciar|iniciarse|implementar|fusionar|mergear|abordar|realizar|realizarse|completarse)";

export const SPANISH: Language = {
  phrases: [
    { topic: "blockedBy", use: "verb", pattern: `${BLOCKED} (por|hasta|hasta que)`, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: BLOCKED, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: "(en espera|en pausa)", holds: "plainly" },
    {
      topic: "blockedBy",
      use: "verb",
      pattern:
        "(en espera de|a la espera de|a la espera del|en espera del|en espera hasta|en pausa hasta|esperando|esperando a|esperando por|esperar a|pendiente de|pendiente del)",
      holds: "loosely",
      takes: "clause",
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: "(depende|dependen|dependiente) (directamente|también|solo)? (de|del)",
    },
    { topic: "blockedBy", use: "verb", pattern: "(requiere|requieren|necesita|necesitamos) (que|de)?", weak: true },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `${START} (esto)? (solo)? (después de|después del|después de que|tras|cuando|una vez|una vez que)`,
      takes: "clause",
      schedules: true,
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `no (se)? (puede|podemos|debe)? ${START} (sin|hasta|hasta que|antes de)`,
      takes: "clause",
      holds: "loosely",
    },
    { topic: "blockedBy", use: "verb", pattern: `#N (debe|deben|tiene que) (estar|ser)? ${DONE} (primero|antes)` },
    {
      topic: "blockedBy",
      use: "noun",
      pattern:
        "(dependencias|dependencia|prerrequisitos|prerrequisito|prerequisitos|prerequisito|pre-requisitos|requisitos previos|requisito previo)",
      weak: true,
    },
    { topic: "blockedBy", use: "noun", pattern: "(bloqueantes|bloqueadores|bloqueos|impedimentos)", holds: "plainly" },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(primero|antes) (hay que|se debe|debemos)? ${FINISH}`,
    },
    { topic: "blockedBy", use: "opener", pattern: `${FINISH} #N primero` },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(una vez|cuando|después de|tras) #N ${DONE}? (,)? (ya)? (se puede|se podrá|podemos|podremos) ${START}`,
    },
    { topic: "blocks", use: "verb", pattern: "(bloquea|bloquean|desbloquea) (a|al)?", weak: true },
    {
      topic: "blocks",
      use: "verb",
      pattern: "(prerrequisito|prerequisito|requisito|requisito previo|bloqueante) (de|para)",
    },
    { topic: "blocks", use: "opener", pattern: "(requerido|requerida|necesario|necesaria) (por|para)" },
    { topic: "blocks", use: "opener", pattern: `${START} (esto)? antes (de|del|que)` },
    { topic: "parent", use: "verb", pattern: "(parte|subtarea) (de|del)" },
    { topic: "parent", use: "noun", pattern: "(padre|tarea padre|issue padre|épica)" },
    { topic: "children", use: "noun", pattern: "(subtareas|sub-tareas|tareas hijas|issues hijos)" },
    { topic: "children", use: "title", pattern: "tareas", weak: true },
    { topic: "related", use: "verb", pattern: "(relacionado|relacionada|relacionados|relacionadas) (con)?" },
    { topic: "duplicateOf", use: "verb", pattern: "(duplicado|duplicada) de" },
    { topic: "status", use: "title", pattern: "estado" },
  ],
  self: "esto|esta tarea|esta issue|este issue|esta incidencia|este pr|esta pr|este ticket|esta historia|este trabajo|este cambio|estamos",
  auxiliaries: "ya|está|es|sigue|queda|actualmente|ahora|todavía|aún|también|solo|se|debe|puede|hay que|un|una|y|pero",
  negations: "no|nunca|sin|ni|tampoco|nada|ningún|ninguna|dejó de",
  doubts: "estaba|estuvo|era|fue|anteriormente|podría|quizá*|tal vez|posiblemente|puede que|si",
  endings: "",
  numbered: "incidencia|incidencias",
  planned: "tarea|tareas|historia|historias",
  fillers: "el|la|los|las|técnicas|externas|internas|previas",
  none: "ninguno|ninguna|nada|no hay|no tiene|no aplica|sin dependencias|sin bloqueos|sin bloqueantes",
  remarks: "ver|véase|relacionad*|contexto|independiente|paralelo|porque|según|recomendad*|como en|no depende",
  retractions:
    "no bloquea*|no es bloqueante|solo contexto|solo como referencia|solo referencia|como referencia|solo para contexto|opcional",
  awaited: "revisión|aprobación|decisión|respuesta del|diseño|legal|proveedor|equipo|confirmación",
  unblocked: "desbloqueado|desbloqueada|ya no está bloqueado|ya no está bloqueada",
};
