### People at home and at the door, and notices about notifications themselves.

# Someone has come home, or entered another zone.
# $name: the person. Example: "anna" | "ivan" | "children" | "Sam"
# $zone (optional): the place, if it is not home. Example: "school" | "work" | "Gym"
home-person-arrived = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have arrived at { NAME($zone) }.
       *[other] { CAPITALIZE(NAME($name)) } has arrived at { NAME($zone) }.
    }
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have arrived home.
       *[other] { CAPITALIZE(NAME($name)) } has arrived home.
    }
}
    .title = Arrival

# Someone has left home, or another zone.
# $name: the person. Example: "anna" | "ivan" | "children" | "Sam"
# $zone (optional): the place, if it is not home. Example: "school" | "work" | "Gym"
home-person-left = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have left { NAME($zone) }.
       *[other] { CAPITALIZE(NAME($name)) } has left { NAME($zone) }.
    }
   *[no] { GENDER($name) ->
        [plural] { CAPITALIZE(NAME($name)) } have left home.
       *[other] { CAPITALIZE(NAME($name)) } has left home.
    }
}
    .title = Departure

# A sensor sees motion.
# $name: the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-motion-detected = Motion detected: { NAME($name) }.
    .title = Motion

# A sensor no longer sees motion.
# $name: the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-motion-cleared = { CAPITALIZE(NAME($name)) }: motion is no longer detected.
    .title = No more motion

# A place is occupied.
# $name: the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-occupancy-detected = { CAPITALIZE(NAME($name)) }: someone is there.
    .title = Presence detected

# A place is no longer occupied.
# $name: the sensor, or the place that it watches. Example: "kitchen" | "Hall sensor"
home-occupancy-cleared = { CAPITALIZE(NAME($name)) }: no longer occupied.
    .title = No one detected

# Someone has pressed the doorbell.
# $name (optional): which doorbell, where there are several. Example: "front_door" | "Side entrance"
home-doorbell-rang = { HAS($name) ->
    [yes] Someone rang the doorbell: { NAME($name) }.
   *[no] Someone rang the doorbell.
}
    .title = Doorbell

# A camera has seen something.
# $name: the camera. Example: "gate" | "Driveway"
# $objects: the kinds of thing seen, as `camera_object` codes, without the `-verified` that Frigate adds. Example: ["person"] | ["person", "car", "dog"] | ["package"] | ["garden_gnome"]
# $zone (optional): where in the picture: one zone or a list. Example: "front_path" | ["front_path", "Lawn"]
# $recognized (optional): the names of the faces or vehicles that the camera knows. Example: ["anna"] | ["anna", "Visitor A"]
# $summary (optional): free text about the scene. Example: "A courier left a small box on the step."
home-camera-detected = { HAS($zone) ->
    [yes] { CAPITALIZE(NAME($name)) } ({ NAME($zone) }): the camera spotted { LABEL("camera_object", $objects) }.
   *[no] { CAPITALIZE(NAME($name)) }: the camera spotted { LABEL("camera_object", $objects) }.
}{ HAS($recognized) ->
    [yes] {" "}It recognized { NAME($recognized) }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Camera detection

# A camera has described a scene in its own words.
# $name: the camera. Example: "gate" | "Driveway"
# $summary: free text about the scene. Example: "A **courier** leaves 2 boxes by the gate."
home-camera-described = { CAPITALIZE(NAME($name)) }, on camera: { $summary }
    .title = Camera report

# What a camera can see. Cameras report kinds, not how many of each.
label-camera_object =
    .person = a person
    .face = a face
    .car = a car
    .vehicle = a vehicle
    .truck = a truck
    .bus = a bus
    .motorcycle = a motorcycle
    .bicycle = a bicycle
    .boat = a boat
    .license_plate = a license plate
    .package = a package
    .umbrella = an umbrella
    .waste_bin = a trash can
    .animal = an animal
    .dog = a dog
    .cat = a cat
    .bird = a bird
    .horse = a horse
    .cow = a cow
    .deer = a deer
    .bear = a bear
    .fox = a fox
    .raccoon = a raccoon
    .rabbit = a rabbit
    .squirrel = a squirrel

# A source has sent a test, such as from the Test button of Uptime Kuma.
# $name (optional): the source. Example: "Uptime Kuma"
home-test = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: this is a test notification.
   *[no] This is a test notification.
}
    .title = Test
