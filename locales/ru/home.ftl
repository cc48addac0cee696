### What happens in a home.

home-battery-low = { $name }: низкий заряд батареи, { PERCENT($level) }.
    .title = Низкий заряд батареи

home-windows-open = { $count ->
    [one] Открыто { $count } окно.
    [few] Открыто { $count } окна.
    [many] Открыто { $count } окон.
   *[other] Открыто { $count } окна.
}
    .title = Открытые окна
