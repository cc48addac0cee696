### Batteries, appliances, updates, and the services and alerts of monitoring tools.

# Home Assistant counts charge from 0 to 100, so a level above 1 is a percentage already.
format-battery =
    .level = { NUMBER($level, maximumFractionDigits: 0, roundingMode: "ceil") ->
        [0] { PERCENT($level) }
        [1] { PERCENT($level) }
       *[more] { QUANTITY($level, "%", maximumFractionDigits: 0) }
    }

# A battery is running out.
# $name: the device. Example: "Hall sensor" | "blinds"
# $level (optional): the charge left, as a ratio; a number above 1 is a percentage. Example: 0.07 | 0.01 | 0.22 | 15
home-battery-low = { HAS($level) ->
    [yes] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have a low battery: { format-battery.level }.
       *[other] { CAPITALIZE(NAME($name)) } has a low battery: { format-battery.level }.
    }
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have a low battery.
       *[other] { CAPITALIZE(NAME($name)) } has a low battery.
    }
}
    .title = Low battery

# Some batteries are running out.
# $names: the devices. Example: ["Hall sensor", "blinds"] | ["front_door"] | ["Hall sensor", "blinds", "front_door", "gate", "kitchen_window"]
home-batteries-low = { COUNT($names) ->
    [one] { COUNT($names) } device has a low battery: { NAME($names) }.
   *[other] { COUNT($names) } devices have low batteries: { NAME($names) }.
}
    .title = Low batteries

# A device can no longer be reached.
# $name: the device. Example: "washer" | "blinds" | "Hall sensor"
home-device-offline = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are offline.
   *[other] { CAPITALIZE(NAME($name)) } is offline.
}
    .title = Device offline

# A device can be reached again.
# $name: the device. Example: "washer" | "blinds" | "Hall sensor"
home-device-online = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are back online.
   *[other] { CAPITALIZE(NAME($name)) } is back online.
}
    .title = Device back online

# An appliance has finished its cycle.
# $name: the appliance. Example: "washer" | "vacuum" | "Dryer"
# $duration (optional): seconds that it ran. Example: 4860 | 2700
home-appliance-finished = { HAS($duration) ->
    [yes] { CAPITALIZE(NAME($name)) } finished after { DURATION($duration) }.
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have finished.
       *[other] { CAPITALIZE(NAME($name)) } has finished.
    }
}
    .title = Cycle finished

# A robot vacuum has started cleaning.
# $name: the vacuum. Example: "vacuum" | "Roomba"
home-vacuum-started = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have started cleaning.
   *[other] { CAPITALIZE(NAME($name)) } has started cleaning.
}
    .title = Cleaning started

# A robot vacuum has finished cleaning.
# $name: the vacuum. Example: "vacuum" | "Roomba"
home-vacuum-finished = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have finished cleaning.
   *[other] { CAPITALIZE(NAME($name)) } has finished cleaning.
}
    .title = Cleaning finished

# A robot vacuum is back at its dock, whether or not it has finished.
# $name: the vacuum. Example: "vacuum" | "Roomba"
home-vacuum-docked = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are back at the dock.
   *[other] { CAPITALIZE(NAME($name)) } is back at the dock.
}
    .title = Vacuum docked

# A robot vacuum has reported an error.
# $name: the vacuum. Example: "vacuum" | "Roomba"
# $summary (optional): free text about the error. Example: "Main brush is stuck"
home-vacuum-error = { HAS($summary) ->
    [yes] { CAPITALIZE(NAME($name)) } reported an error: { $summary }
   *[no] { CAPITALIZE(NAME($name)) } reported an error.
}
    .title = Vacuum error

# Software or firmware can be updated.
# $name: what can be updated. Example: "Home Assistant" | "washer"
# $version (optional): the new version. Example: "2027.1.0" | "1.10" | 2027.1
# $installed_version (optional): the version in use. Example: "2026.12.4"
home-update-available = { HAS($version) ->
    [yes] { CAPITALIZE(NAME($name)) } can be updated to version { TEXT($version) }.
   *[no] An update is available for { NAME($name) }.
}{ HAS($installed_version) ->
    [yes] {" "}The installed version is { TEXT($installed_version) }.
   *[no] {""}
}
    .title = Update available

# A monitored service has failed its checks.
# $name: the service. Example: "NAS"
# $onset (optional): when it went down. Example: "2027-01-02T11:05:00Z" | "2027-01-01T20:30:00Z" | "2026-12-20T07:00:00Z"
# $summary (optional): free text about the cause. Example: "Connection timed out"
home-service-down = { HAS($onset) ->
    [yes] { CAPITALIZE(NAME($name)) } went down { WHEN($onset, "moment") }.
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } are down.
       *[other] { CAPITALIZE(NAME($name)) } is down.
    }
}{ HAS($summary) ->
    [yes] {" "}Cause: { $summary }
   *[no] {""}
}
    .title = Service down

# A monitored service works again.
# $name: the service. Example: "NAS"
# $duration (optional): seconds that it was down. Example: 1260 | 7200
home-service-up = { HAS($duration) ->
    [yes] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } are back up after { DURATION($duration) }.
       *[other] { CAPITALIZE(NAME($name)) } is back up after { DURATION($duration) }.
    }
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } are back up.
       *[other] { CAPITALIZE(NAME($name)) } is back up.
    }
}
    .title = Service restored

# An alert of a monitoring tool, such as Alertmanager or Grafana, is firing.
# $name: the alert. Example: "DiskAlmostFull"
# $instance (optional): the host or target that it is about. Example: "nas:9100"
# $value (optional): the number that set it off. Example: 91.53846153846153 | 0.004 | 12345.678
# $summary (optional): free text about the alert. Example: "The disk is nearly full"
home-alert-firing = { HAS($instance) ->
    [yes] Alert: { NAME($name) } ({ NAME($instance) }).
   *[no] Alert: { NAME($name) }.
}{ HAS($value) ->
    [yes] {" "}The value is { NUMBER($value, maximumFractionDigits: 1) ->
        [0] { NUMBER($value, maximumFractionDigits: 6) }
       *[other] { NUMBER($value, maximumFractionDigits: 1) }
    }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Alert

# An alert of a monitoring tool has stopped firing.
# $name: the alert. Example: "DiskAlmostFull"
# $instance (optional): the host or target that it is about. Example: "nas:9100"
# $duration (optional): seconds that it fired. Example: 900 | 60
home-alert-resolved = { HAS($instance) ->
    [yes] Alert resolved: { NAME($name) } ({ NAME($instance) }).
   *[no] Alert resolved: { NAME($name) }.
}{ HAS($duration) ->
    [yes] {" "}It lasted { DURATION($duration) }.
   *[no] {""}
}
    .title = Alert resolved
