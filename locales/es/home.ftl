### What happens in a home.

home-battery-low = { $name }: queda un { PERCENT($level) } de batería.
    .title = Batería baja

home-windows-open = { $count ->
    [one] Hay { $count } ventana abierta.
    [many] Hay { $count } de ventanas abiertas.
   *[other] Hay { $count } ventanas abiertas.
}
    .title = Ventanas abiertas
