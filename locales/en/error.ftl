### The service's own errors.

-error-request = Bad request
-error-access = Access denied
-error-missing = Not found
-error-limit = Limit exceeded
-error-ignored = Input ignored
-error-service = Service fault

# A sentence that other errors include.
# $expected: what a value should have been. Example: "number" | "whole_number" | "page_size" | "time" | "duration" | "list" | "object" | "texts" | "name" | "url" | "locale" | "key_pattern" | "surface" | "variant" | "severity" | "units" | "other_locale" | "supported_locale" | "origin" | "absent" | "text"
error-expected = { $expected ->
    [number] It must be a number.
    [whole_number] It must be a whole number, zero or more.
    [page_size] It must be a whole number from 1 to 1000.
    [time] It must be an RFC 3339 time or epoch seconds.
    [duration] It must be a number of seconds, zero or more.
    [list] It must be a list with at least one item.
    [object] It must be an object.
    [texts] It must be an object whose values are text.
    [name] It must be one line of up to 256 bytes.
    [url] It must be an http or https address, or a path.
    [locale] It must be a language tag, such as uk or es-MX.
    [key_pattern] It must be a message key, in which * may stand for segments.
    [surface] It must be api, ha, notification, speech or operation.
    [variant] It must be short, normal or extended.
    [severity] It must be info, warning or critical.
    [units] It must be metric or us_customary.
    [other_locale] It must be another language than the source’s.
    [supported_locale] It must be a language that has a catalog, or is in --languages.
    [origin] It must be person, model or failed.
    [absent] It must be left out.
   *[text] It must be text.
}

# $line: where, from 1. Example: 2
# $column: where, from 1. Example: 10
# $cause: the parser's own words. Example: "expected value"
error-malformed_json = The JSON is malformed at line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-not_text = The input is not UTF-8 text.
    .title = { -error-request }

# $name: a query parameter or header. Example: "limit"
# $expected: what the value should have been. Example: "number"
error-invalid_query = The value of “{ $name }” is not usable. { error-expected }
    .title = { -error-request }

error-unauthorized = The token is missing or wrong.
    .title = { -error-access }

# $origin: a web origin. Example: "http://localhost:3000"
error-origin_not_allowed = Pages from “{ $origin }” may not call this service. See --allow-origin.
    .title = { -error-access }

# $host: the Host header. Example: "narrator.lan"
error-host_not_allowed = Without a token, this service does not answer to the name “{ $host }”. See --token.
    .title = { -error-access }

error-not_found = There is nothing at this path.
    .title = { -error-missing }

# $id: an event's id. Example: "door-1"
error-event_not_found = There is no event “{ $id }” in the log.
    .title = { -error-missing }

error-method_not_allowed = This path does not take this method.
    .title = { -error-request }

error-request_timeout = The request took too long to arrive.
    .title = { -error-request }

# $id: an event's id. Example: "door-1"
error-conflict = The id “{ $id }” belongs to an event with other content.
    .title = { -error-request }

# $limit: bytes. Example: 1048576
error-body_too_large = { $limit ->
    [one] The input is too large. The limit is { $limit } byte.
   *[other] The input is too large. The limit is { $limit } bytes.
}
    .title = { -error-limit }

# $limit: bytes. Example: 65536
error-event_too_large = { $limit ->
    [one] The event is too large. The limit is { $limit } byte.
   *[other] The event is too large. The limit is { $limit } bytes.
}
    .title = { -error-limit }

# $limit: items. Example: 1000
error-too_many_items = There are too many items. The limit is { NUMBER($limit) }.
    .title = { -error-limit }

# $limit: levels. Example: 64
error-too_deep = The JSON has too many levels of nesting. The limit is { NUMBER($limit) }.
    .title = { -error-limit }

error-not_an_object = A JSON object is expected.
    .title = { -error-request }

error-not_an_array = A JSON array is expected.
    .title = { -error-request }

error-empty_text = There is no text to say.
    .title = { -error-request }

# $field: the field's name. Example: "severity"
error-missing_field = The field “{ $field }” is missing.
    .title = { -error-request }

# $field: the field's name. Example: "severity"
error-duplicate_field = The field “{ $field }” is given twice.
    .title = { -error-request }

# $field: the field's name. Example: "severity"
# $expected: what the value should have been. Example: "number"
error-invalid_field = The field “{ $field }” is not usable. { error-expected }
    .title = { -error-request }

# $key: the key that was given. Example: "home.battery.low"
error-invalid_key = “{ $key }” is not a message key. A key is Latin letters, digits and underscores joined by dots, up to 128 characters.
    .title = { -error-request }

# $key: the key that was given. Example: "home.battery.low"
error-unknown_key = No catalog has the message “{ $key }”.
    .title = { -error-missing }

# $key: the key that was given. Example: "home.battery.low"
# $param: the param's name. Example: "level"
error-missing_param = The message “{ $key }” needs the param “{ $param }”.
    .title = { -error-request }

# $key: the key that was given. Example: "home.battery.low"
# $param: the param's name. Example: "level"
# $expected: what the value should have been. Example: "number"
error-invalid_param = The param “{ $param }” of “{ $key }” is not usable. { error-expected }
    .title = { -error-request }

# $key: the key that was given. Example: "home.battery.low"
error-empty_message = The message “{ $key }” has no text for these params.
    .title = { -error-request }

error-own_output = This is the narrator’s own output, not an event.
    .title = { -error-ignored }

error-retained_input = A retained message may be old news, so it is not announced. Publish it without the retain flag.
    .title = { -error-ignored }

error-internal = Something went wrong inside the service.
    .title = { -error-service }

# $limit: streams. Example: 512
error-too_many_streams = Too many streams are open. The limit is { NUMBER($limit) }.
    .title = { -error-limit }

error-store_unavailable = The event log cannot be used now. Check the disk, and try again.
    .title = { -error-service }

# $line: where, from 1. Example: 2
# $cause: the parser's own words. Example: "unexpected end"
error-malformed_tmx = The TMX is malformed at line { NUMBER($line, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

# $policy: its name. Example: "analysis"
error-unknown_policy = There is no policy “{ $policy }”.
    .title = { -error-missing }

# $id: an operation's id. Example: "op-1"
error-operation_not_found = There is no operation “{ $id }”.
    .title = { -error-missing }

error-translation_not_found = The memory has no such translation.
    .title = { -error-missing }

# $source_text: the masked source. Example: "Open for {0} minutes."
error-placeholders_differ = A translation must have each number, id and placeholder of its source exactly once: { $source_text }
    .title = { -error-request }

# $flaw: the check's code. Example: "digits"
error-translation_rejected = A model’s translation did not pass the check “{ $flaw }”.
    .title = { -error-request }

error-queue_full = Too much is waiting to be translated. Try again later.
    .title = { -error-limit }

error-memory_full = The memory has no room for more corrections. Delete some first.
    .title = { -error-limit }

# $rule: the name in the URL. Example: "grafana"
error-unknown_hook = No rule file named “{ $rule }” takes a webhook.
    .title = { -error-missing }

# $rule: its name. Example: "washer"
# $cause: in English. Example: "each: this is not a list"
error-rule_failed = The rule “{ $rule }” failed: { $cause }
    .title = { -error-request }

# $path: the path that was given. Example: "notes.txt"
error-invalid_path = “{ $path }” is not a file that is read in the config folder.
    .title = { -error-request }

# $id: a person's id. Example: "olena"
error-unknown_person = There is no person “{ $id }”.
    .title = { -error-missing }

error-file_changed = The file has changed meanwhile, so nothing was saved. Load it again, and repeat your change.
    .title = { -error-request }

# $line: where the fault is, or 0. Example: 3
# $cause: in English. Example: "there is no field notfy"
error-file_invalid = { $line ->
    [0] The file has a fault: { $cause }
   *[other] The file has a fault at line { NUMBER($line, useGrouping: "false") }: { $cause }
}
    .title = { -error-request }

# $cause: in English. Example: "permission denied"
error-file_unwritable = The file cannot be written: { $cause }
    .title = { -error-service }

error-home_assistant_unavailable = Home Assistant is not connected.
    .title = { -error-service }
