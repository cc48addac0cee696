### What happens in a home.

# A battery is low.
# $name: the device. Example: "Hall sensor"
# $level: the charge left, as a ratio. Example: 0.07
home-battery-low = { $name } has a low battery: { PERCENT($level) }.
    .title = Low battery

# Windows are open.
# $count: how many. Example: 3
home-windows-open = { $count ->
    [one] { $count } window is open.
   *[other] { $count } windows are open.
}
    .title = Open windows
