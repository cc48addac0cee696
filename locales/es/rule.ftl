### What a rule made of an input.

rule-fired = La regla se ha activado.

rule-repeat = Ya se ha comunicado un evento con este identificador.

rule-waiting = La regla espera para ver si esto se mantiene.

rule-ignored = La regla no se aplica a esta entrada.

rule-unknown = Falta un valor o se desconoce, así que nada cambia.

rule-not_met = No se cumple la condición.

rule-unchanged = No ha cambiado nada.

rule-first_sighting = Es el primer valor recibido, así que solo se recuerda.

rule-retained = Un mensaje retenido puede ser antiguo, así que solo se recuerda.

rule-not_armed = La regla no está armada.

rule-cooling_down = Se ha comunicado lo mismo hace poco.

rule-no_message = La regla no tiene ningún mensaje para esto.

rule-fault = La regla o su entrada tiene un error.
