### What happens in a home.

home-battery-low = { $name }: низький заряд батареї, { PERCENT($level) }.
    .title = Низький заряд батареї

home-windows-open = { $count ->
    [one] Відчинено { $count } вікно.
    [few] Відчинено { $count } вікна.
    [many] Відчинено { $count } вікон.
   *[other] Відчинено { $count } вікна.
}
    .title = Відчинені вікна
