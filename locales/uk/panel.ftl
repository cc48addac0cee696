panel-nav =
    .product = IRIS Narrator
    .feed = Стрічка
    .people = Люди
    .sources = Джерела
    .messages = Повідомлення
    .translations = Переклади
    .status = Стан
    .language = Мова панелі

panel-common =
    .save = Зберегти
    .saved = Збережено.
    .cancel = Скасувати
    .close = Закрити
    .delete = Видалити
    .deleted = Видалено.
    .edit = Змінити
    .search = Пошук
    .language = Мова
    .all = Усі
    .retry = Повторити
    .failed = Не вдалося завантажити сторінку
    .unreachable = Сервіс не відповідає. Перевірте, чи його запущено.

panel-severity =
    .label = Важливість
    .info = Інформація
    .warning = Попередження
    .critical = Критично

panel-token =
    .title = Вхід
    .label = Токен
    .hint = Токен із налаштувань сервісу. Він зберігається, доки відкрита ця вкладка.
    .refused = Токен не підійшов. Перевірте його та спробуйте ще раз.
    .submit = Продовжити
