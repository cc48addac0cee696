### What a rule made of an input.

rule-fired = The rule fired.

rule-repeat = An event with this id has been told already.

rule-waiting = The rule waits to see whether this lasts.

rule-ignored = The rule is not about this input.

rule-unknown = A value is missing or unknown, so nothing changes.

rule-not_met = The condition is not met.

rule-unchanged = Nothing has changed.

rule-first_sighting = This is the first value seen, so it is only remembered.

rule-retained = A retained message may be old news, so it is only remembered.

rule-not_armed = The rule has not been armed.

rule-cooling_down = The same was told a short while ago.

rule-no_message = The rule has no message for this.

rule-fault = The rule or its input has a fault.
