### Doors, windows, covers and locks.

# A door has opened.
# $name: the door or gate. Example: "front_door" | "gate" | "wicket" | "Shed"
home-door-opened = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are open.
   *[other] { CAPITALIZE(NAME($name)) } is open.
}
    .title = Door open

# A door has closed.
# $name: the door or gate. Example: "front_door" | "gate" | "wicket" | "Shed"
home-door-closed = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are closed.
   *[other] { CAPITALIZE(NAME($name)) } is closed.
}
    .title = Door closed

# A door has stayed open.
# $name: the door or gate. Example: "front_door" | "gate" | "wicket" | "Shed"
# $duration: seconds that it has been open. Example: 300 | 60 | 4860
home-door-left_open = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have been open for { DURATION($duration) }.
   *[other] { CAPITALIZE(NAME($name)) } has been open for { DURATION($duration) }.
}
    .title = Door left open

# A window has opened.
# $name: the window. Example: "kitchen_window" | "skylights" | "Attic"
home-window-opened = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are open.
   *[other] { CAPITALIZE(NAME($name)) } is open.
}
    .title = Window open

# A window has closed.
# $name: the window. Example: "kitchen_window" | "skylights" | "Attic"
home-window-closed = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are closed.
   *[other] { CAPITALIZE(NAME($name)) } is closed.
}
    .title = Window closed

# A window has stayed open.
# $name: the window. Example: "kitchen_window" | "skylights" | "Attic"
# $duration: seconds that it has been open. Example: 300 | 60 | 4860
home-window-left_open = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have been open for { DURATION($duration) }.
   *[other] { CAPITALIZE(NAME($name)) } has been open for { DURATION($duration) }.
}
    .title = Window left open

# A garage has opened.
# $name: the garage or its door. Example: "garage" | "gate" | "Carport"
home-garage-opened = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are open.
   *[other] { CAPITALIZE(NAME($name)) } is open.
}
    .title = Garage open

# A garage has closed.
# $name: the garage or its door. Example: "garage" | "gate" | "Carport"
home-garage-closed = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are closed.
   *[other] { CAPITALIZE(NAME($name)) } is closed.
}
    .title = Garage closed

# A garage has stayed open.
# $name: the garage or its door. Example: "garage" | "gate" | "Carport"
# $duration: seconds that it has been open. Example: 300 | 60 | 4860
home-garage-left_open = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have been open for { DURATION($duration) }.
   *[other] { CAPITALIZE(NAME($name)) } has been open for { DURATION($duration) }.
}
    .title = Garage left open

# Something of unknown kind, with a contact sensor, has opened.
# $name: the thing that the sensor is on. Example: "fridge" | "Mailbox"
home-contact-opened = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are open.
   *[other] { CAPITALIZE(NAME($name)) } is open.
}
    .title = Opened

# Something of unknown kind, with a contact sensor, has closed.
# $name: the thing that the sensor is on. Example: "fridge" | "Mailbox"
home-contact-closed = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are closed.
   *[other] { CAPITALIZE(NAME($name)) } is closed.
}
    .title = Closed

# Something of unknown kind, with a contact sensor, has stayed open.
# $name: the thing that the sensor is on. Example: "fridge" | "Mailbox"
# $duration: seconds that it has been open. Example: 300 | 60 | 4860
home-contact-left_open = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } have been open for { DURATION($duration) }.
   *[other] { CAPITALIZE(NAME($name)) } has been open for { DURATION($duration) }.
}
    .title = Left open

# Some windows are open.
# $count: how many. Example: 3
home-windows-open = { $count ->
    [one] { $count } window is open.
   *[other] { $count } windows are open.
}
    .title = Open windows

# A blind, curtain, shutter or awning has opened.
# $name: the cover. Example: "blinds" | "curtain" | "Bedroom shades"
home-cover-opened = { CAPITALIZE(NAME($name)) } opened.
    .title = Opened

# A blind, curtain, shutter or awning has closed.
# $name: the cover. Example: "blinds" | "curtain" | "Bedroom shades"
home-cover-closed = { CAPITALIZE(NAME($name)) } closed.
    .title = Closed

# A lock has locked.
# $name: the lock, or what it locks. Example: "front_door" | "garage" | "wicket" | "Shed"
home-lock-locked = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are locked.
   *[other] { CAPITALIZE(NAME($name)) } is locked.
}
    .title = Locked

# A lock has unlocked.
# $name: the lock, or what it locks. Example: "front_door" | "garage" | "wicket" | "Shed"
home-lock-unlocked = { GENDER($name) ->
    [plural] { CAPITALIZE(NAME($name)) } are unlocked.
   *[other] { CAPITALIZE(NAME($name)) } is unlocked.
}
    .title = Unlocked

# A lock could not finish moving.
# $name: the lock, or what it locks. Example: "front_door" | "Shed"
home-lock-jammed = { CAPITALIZE(NAME($name)) }: the lock is jammed.
    .title = Lock jammed
