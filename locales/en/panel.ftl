### The panel's shell, and words that its pages share. They take no params.

panel-nav =
    .product = IRIS Narrator
    .feed = Feed
    .people = People
    .sources = Sources
    .messages = Messages
    .translations = Translations
    .status = Status
    .language = Panel language

panel-common =
    .save = Save
    .saved = Saved.
    .cancel = Cancel
    .close = Close
    .delete = Delete
    .deleted = Deleted.
    .edit = Edit
    .search = Search
    .language = Language
    .all = All
    .retry = Try again
    .failed = This page could not be loaded
    .unreachable = The service does not answer. Check that it is running.

panel-severity =
    .label = Severity
    .info = Info
    .warning = Warning
    .critical = Critical

panel-token =
    .title = Sign in
    .label = Token
    .hint = The token from the service's settings. It is kept until you close this tab.
    .refused = That token was refused. Check it and try again.
    .submit = Continue
