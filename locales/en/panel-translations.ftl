### The panel's Translations page.

panel-jobs =
    .title = Jobs
    .tokens = Tokens used today
    .renewal = The budget is renewed at midnight UTC.
    .spent = The budget is spent. Translation goes on at midnight UTC.
    .queue = Waiting for translation
    .llm-down = The LLM is not working. See what to do.
    .backfill = Backfill
    .prime = Priming
    .backfill-hint = Translates all the text in the memory into one more language, ahead of need. It uses tokens.
    .target = Translate into
    .start = Start
    .show-failed = Show what failed

panel-memory =
    .title = Translation memory
    .add = Add a translation
    .add-hint = Write an example with real numbers. It will serve for others of the same plural form too.
    .from = Translate from
    .source = Original text
    .translation = Translation
    .correct = Correct
    .correct-title = Correct the translation
    .placeholders = Keep each number in braces exactly once: the real value goes there.
    .delete-title = Delete this translation?
    .delete-hint = If there is an LLM, the text is translated anew when it is next needed.
    .more = Show more
    .empty = The memory is empty
    .empty-hint = Free text, such as a camera's description, shows here once it is translated. Catalog messages are under Messages.
    .no-match = No translation matches
    .no-match-hint = Search for words: numbers and ids are not part of an entry.

panel-origin =
    .label = Origin
    .model = By the model
    .person = Corrected
    .failed = Failed
