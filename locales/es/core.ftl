### Free text, and what is said when an event's own message cannot be.

text-plain = { $text }

event-generic = { $severity ->
    [critical] Se ha recibido un aviso urgente.
    [warning] Se ha recibido una advertencia.
   *[info] Se ha recibido un aviso.
}
    .title = { $severity ->
        [critical] Urgente
        [warning] Advertencia
       *[info] Aviso
    }

event-generic_with_details = { $severity ->
    [critical] Se ha recibido un aviso urgente: { $details }
    [warning] Se ha recibido una advertencia: { $details }
   *[info] Se ha recibido un aviso: { $details }
}
    .title = { event-generic.title }
