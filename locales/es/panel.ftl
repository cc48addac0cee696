panel-nav =
    .product = IRIS Narrator
    .feed = Actividad
    .people = Personas
    .sources = Fuentes
    .messages = Mensajes
    .translations = Traducciones
    .status = Estado
    .language = Idioma del panel

panel-common =
    .save = Guardar
    .saved = Guardado.
    .cancel = Cancelar
    .close = Cerrar
    .delete = Eliminar
    .deleted = Eliminado.
    .edit = Editar
    .search = Buscar
    .language = Idioma
    .all = Todo
    .retry = Reintentar
    .failed = No se pudo cargar esta página
    .unreachable = El servicio no responde. Comprueba que esté en marcha.

panel-severity =
    .label = Gravedad
    .info = Información
    .warning = Advertencia
    .critical = Crítico

panel-token =
    .title = Iniciar sesión
    .label = Token
    .hint = El token de los ajustes del servicio. Se guarda hasta que cierres esta pestaña.
    .refused = El token fue rechazado. Revísalo e inténtalo de nuevo.
    .submit = Continuar
