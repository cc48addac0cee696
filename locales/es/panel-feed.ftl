panel-feed =
    .events = Eventos
    .activity = Últimas 24 horas
    .filters = Idioma y filtros
    .key = Clave del mensaje
    .subject = Asunto
    .live = En directo
    .reconnecting = Reconectando…
    .older = Mostrar eventos anteriores
    .newest = Volver a lo más reciente
    .revised = Revisado
    .empty = Todavía no ha pasado nada
    .empty-hint = Indica a quién avisar y en qué idioma, y luego elige de qué. Cada evento aparecerá aquí en cuanto ocurra.
    .set-up-people = Añadir personas
    .set-up-sources = Elegir fuentes
    .sample = Enviar un evento de ejemplo
    .nobody = Ningún teléfono ni altavoz recibe aún estos eventos.
    .no-match = Ningún evento coincide
    .no-match-hint = La clave puede ser un patrón, como home.*, pero el asunto debe coincidir exactamente.
    .clear = Quitar los filtros

panel-event =
    .languages = En cada idioma
    .speech = En voz alta
    .deliveries = Quién lo recibió
    .no-deliveries = Nadie tiene un teléfono o altavoz que lo reciba. Añade uno en Personas.
    .fields = Campos de datos
    .expired = Este evento ya no está en el registro.

panel-fallback =
    .locale = En otro idioma
    .unknown_key = Clave desconocida
    .invalid_params = Parámetros no válidos

panel-untranslated =
    .pending = Traduciéndose
    .failed = Falló la traducción
    .off = Sin traducir
