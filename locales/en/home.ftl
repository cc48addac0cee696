### What happens in a home.

# $name: the device, such as "Hall sensor". $level: the charge left, as a ratio, such as 0.07.
home-battery-low = { $name } has a low battery: { PERCENT($level) }.
    .title = Low battery

# $count: how many, such as 3.
home-windows-open = { $count ->
    [one] { $count } window is open.
   *[other] { $count } windows are open.
}
    .title = Open windows
