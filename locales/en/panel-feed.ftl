### The panel's Feed page.

panel-feed =
    .events = Events
    .activity = Last 24 hours
    .filters = Language and filters
    .key = Message key
    .subject = Subject
    .live = Live
    .reconnecting = Reconnecting…
    .older = Show older events
    .newest = Back to the newest
    .revised = Revised
    .empty = Nothing has happened yet
    .empty-hint = Say who should be told and in which language, then choose what to tell them about. Each event will show here as it happens.
    .set-up-people = Add people
    .set-up-sources = Choose sources
    .sample = Send a sample event
    .nobody = No phone or speaker gets these events yet.
    .no-match = No event matches
    .no-match-hint = A key can be a pattern, such as home.*, but a subject must match exactly.
    .clear = Clear the filters

panel-event =
    .languages = In each language
    .speech = As spoken
    .deliveries = Who got it
    .no-deliveries = Nobody has a phone or speaker for it. Add one under People.
    .fields = Machine fields
    .expired = This event is no longer in the log.

panel-fallback =
    .locale = In another language
    .unknown_key = Unknown key
    .invalid_params = Unusable params

panel-untranslated =
    .pending = Being translated
    .failed = Translation failed
    .off = Not translated
