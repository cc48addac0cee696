panel-nav =
    .product = IRIS Narrator
    .feed = Лента
    .people = Люди
    .sources = Источники
    .messages = Сообщения
    .translations = Переводы
    .status = Состояние
    .language = Язык панели

panel-common =
    .save = Сохранить
    .saved = Сохранено.
    .cancel = Отмена
    .close = Закрыть
    .delete = Удалить
    .deleted = Удалено.
    .edit = Изменить
    .search = Поиск
    .language = Язык
    .all = Все
    .retry = Повторить
    .failed = Не удалось загрузить страницу
    .unreachable = Сервис не отвечает. Проверьте, запущен ли он.

panel-severity =
    .label = Важность
    .info = Информация
    .warning = Предупреждение
    .critical = Критично

panel-token =
    .title = Вход
    .label = Токен
    .hint = Токен из настроек сервиса. Он хранится, пока открыта эта вкладка.
    .refused = Токен не подошёл. Проверьте его и повторите попытку.
    .submit = Продолжить
