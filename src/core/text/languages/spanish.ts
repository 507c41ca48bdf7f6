import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const DONE =
  "(completado|completada|terminado|terminada|cerrado|cerrada|resuelto|resuelta|listo|lista|fusionado|mergeado|completarse|cerrarse|resolverse|fusionarse)";
const FINISH = "(terminar|completar|cerrar|resolver|fusionar|mergear|hacer)";
const START =
  "(hacer|hacerse|hará|avanzar|continuar|empezar|comenzar|iniciar|iniciarse|implementar|fusionar|mergear|abordar|realizar|realizarse|completarse)";

export const SPANISH: Language = {
  phrases: {
    blockedBy: [
      verb(`${BLOCKED} (por|hasta|hasta que)`, { holds: "plainly" }),
      state(BLOCKED, { holds: "plainly" }),
      state("(en espera|en pausa)", { holds: "plainly" }),
      verb(
        "(en espera de|a la espera de|a la espera del|en espera del|en espera hasta|en pausa hasta|esperando|esperando a|esperando por|esperar a|pendiente de|pendiente del)",
        { holds: "loosely", takes: "clause" },
      ),
      verb("(depende|dependen|dependiente) (directamente|también|solo)? (de|del)"),
      verb("(requiere|requieren|necesita|necesitamos) (que|de)?", { weak: true }),
      opener(`${START} (esto)? (solo)? (después de|después del|después de que|tras|cuando|una vez|una vez que)`, {
        takes: "clause",
        schedules: true,
      }),
      verb(`no (se)? (puede|podemos|debe)? ${START} (sin|hasta|hasta que|antes de)`, {
        takes: "clause",
        holds: "loosely",
      }),
      verb(`#N (debe|deben|tiene que) (estar|ser)? ${DONE} (primero|antes)`),
      noun(
        "(dependencias|dependencia|prerrequisitos|prerrequisito|prerequisitos|prerequisito|pre-requisitos|requisitos previos|requisito previo)",
        { weak: true },
      ),
      noun("(bloqueantes|bloqueadores|bloqueos|impedimentos)", { holds: "plainly" }),
      opener(`(primero|antes) (hay que|se debe|debemos)? ${FINISH}`),
      opener(`${FINISH} #N primero`),
      opener(`(una vez|cuando|después de|tras) #N ${DONE}? (,)? (ya)? (se puede|se podrá|podemos|podremos) ${START}`),
    ],
    blocks: [
      verb("(bloquea|bloquean|desbloquea) (a|al)?", { weak: true }),
      verb("(prerrequisito|prerequisito|requisito|requisito previo|bloqueante) (de|para)"),
      opener("(requerido|requerida|necesario|necesaria) (por|para)"),
      opener(`${START} (esto)? antes (de|del|que)`),
    ],
    parent: [verb("(parte|subtarea) (de|del)"), noun("(padre|tarea padre|issue padre|épica)")],
    children: [noun("(subtareas|sub-tareas|tareas hijas|issues hijos)"), title("tareas", { weak: true })],
    related: [verb("(relacionado|relacionada|relacionados|relacionadas) (con)?")],
    duplicateOf: [verb("(duplicado|duplicada) de")],
    status: [title("estado")],
  },
  self: "esto|esta tarea|esta issue|este issue|esta incidencia|este pr|esta pr|este ticket|esta historia|este trabajo|este cambio|estamos",
  auxiliaries: "ya|está|es|sigue|queda|actualmente|ahora|todavía|aún|también|solo|se|debe|puede|hay que|un|una|y|pero",
  negations: "no|nunca|sin|ni|tampoco|nada|ningún|ninguna|dejó de",
  doubts: "estaba|estuvo|era|fue|anteriormente|podría|quizá*|tal vez|posiblemente|puede que|si",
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
