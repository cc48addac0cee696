### Dangers and the alarm system. An alert starts with the danger; an all-clear never does.

# A sensor detects water.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-leak-detected = { HAS($name) ->
    [yes] Water leak detected! Location: { NAME($name) }.
   *[no] Water leak detected!
}
    .title = Water leak

# A sensor no longer detects water.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-leak-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the sensor no longer detects water.
   *[no] The sensor no longer detects water.
}
    .title = No more water detected

# A sensor detects smoke.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-smoke-detected = { HAS($name) ->
    [yes] Smoke detected, possible fire! Location: { NAME($name) }.
   *[no] Smoke detected, possible fire!
}
    .title = Smoke detected

# A sensor no longer detects smoke.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-smoke-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the sensor no longer detects smoke.
   *[no] The sensor no longer detects smoke.
}
    .title = No more smoke detected

# A sensor detects gas.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-gas-detected = { HAS($name) ->
    [yes] Gas leak detected! Location: { NAME($name) }.
   *[no] Gas leak detected!
}
    .title = Gas leak

# A sensor no longer detects gas.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-gas-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the sensor no longer detects gas.
   *[no] The sensor no longer detects gas.
}
    .title = No more gas detected

# A sensor detects carbon monoxide.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-carbon_monoxide-detected = { HAS($name) ->
    [yes] Carbon monoxide detected! Location: { NAME($name) }. Get to fresh air.
   *[no] Carbon monoxide detected! Get to fresh air.
}
    .title = Carbon monoxide

# A sensor no longer detects carbon monoxide.
# $name (optional): the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-carbon_monoxide-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the sensor no longer detects carbon monoxide.
   *[no] The sensor no longer detects carbon monoxide.
}
    .title = No more carbon monoxide detected

# A device reports that its case was opened, or that it was moved.
# $name: the device. Example: "front_door" | "Hall sensor"
home-tamper-detected = Possible tampering: { NAME($name) }.
    .title = Tamper alert

# The alarm system is armed.
# $mode (optional): an `alarm_mode` code. Example: "away" | "armed_home" | "night" | "vacation" | "custom_bypass"
# $name (optional): the alarm panel, where there are several. Example: "garage"
home-alarm-armed = { HAS($mode) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: the alarm is armed in { LABEL("alarm_mode", $mode) } mode.
       *[no] The alarm is armed in { LABEL("alarm_mode", $mode) } mode.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: the alarm is armed.
       *[no] The alarm is armed.
    }
}
    .title = Alarm armed

# The alarm system is disarmed.
# $name (optional): the alarm panel, where there are several. Example: "garage"
home-alarm-disarmed = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the alarm is disarmed.
   *[no] The alarm is disarmed.
}
    .title = Alarm disarmed

# The alarm will go off unless it is disarmed.
# $duration (optional): seconds until it goes off. Example: 30 | 21 | 60
# $name (optional): the alarm panel, where there are several. Example: "garage"
home-alarm-pending = { HAS($duration) ->
    [yes] { HAS($name) ->
        [yes] The alarm ({ NAME($name) }) will go off in { DURATION($duration) } unless it is disarmed.
       *[no] The alarm will go off in { DURATION($duration) } unless it is disarmed.
    }
   *[no] { HAS($name) ->
        [yes] The alarm ({ NAME($name) }) will go off soon unless it is disarmed.
       *[no] The alarm will go off soon unless it is disarmed.
    }
}
    .title = Alarm about to go off

# The alarm has gone off.
# $sensors (optional): the sensors that set it off. Example: ["kitchen_window"] | ["front_door", "Hall sensor"]
# $name (optional): the alarm panel, where there are several. Example: "garage"
home-alarm-triggered = { HAS($name) ->
    [yes] Security alarm triggered ({ NAME($name) })!
   *[no] Security alarm triggered!
}{ HAS($sensors) ->
    [yes] {" "}Set off by: { NAME($sensors) }.
   *[no] {""}
}
    .title = Alarm triggered

# The alarm system could not be armed.
# $sensors (optional): the sensors that are open. Example: ["kitchen_window"] | ["kitchen_window", "gate", "Shed"]
# $name (optional): the alarm panel, where there are several. Example: "garage"
home-alarm-arming_refused = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: the alarm could not be armed.
   *[no] The alarm could not be armed.
}{ HAS($sensors) ->
    [yes] {" "}Still open: { NAME($sensors) }.
   *[no] {""}
}
    .title = Alarm not armed

# How an alarm is armed. The `armed_` codes are the states of a Home Assistant panel.
label-alarm_mode =
    .away = away
    .armed_away = away
    .home = home
    .armed_home = home
    .night = night
    .armed_night = night
    .vacation = vacation
    .armed_vacation = vacation
    .custom_bypass = custom
    .armed_custom_bypass = custom
