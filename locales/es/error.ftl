### The service's own errors.

-error-request = Solicitud incorrecta
-error-access = Acceso denegado
-error-missing = No encontrado
-error-limit = Límite superado
-error-ignored = Entrada ignorada
-error-service = Fallo del servicio

error-expected = { $expected ->
    [number] Debe ser un número.
    [whole_number] Debe ser un número entero no negativo.
    [page_size] Debe ser un número entero entre 1 y 1000.
    [time] Debe ser una fecha RFC 3339 o segundos Unix.
    [duration] Debe ser un número de segundos no negativo.
    [list] Debe ser una lista con al menos un elemento.
    [object] Debe ser un objeto.
    [texts] Debe ser un objeto cuyos valores sean texto.
    [name] Debe ser una sola línea de hasta 256 bytes.
    [url] Debe ser una dirección http o https, o una ruta.
    [locale] Debe ser una etiqueta de idioma, como uk o es-MX.
    [key_pattern] Debe ser una clave de mensaje, en la que * puede sustituir segmentos.
    [surface] Debe ser api, ha, notification, speech u operation.
    [variant] Debe ser short, normal o extended.
    [severity] Debe ser info, warning o critical.
    [units] Debe ser metric o us_customary.
    [other_locale] Debe ser un idioma distinto del original.
    [supported_locale] Debe ser un idioma que tenga catálogo o figure en --languages.
    [origin] Debe ser person, model o failed.
    [absent] Debe omitirse.
   *[text] Debe ser texto.
}

error-malformed_json = El JSON tiene un error en la línea { NUMBER($line, useGrouping: "false") }, columna { NUMBER($column, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-not_text = La entrada no es texto en UTF-8.
    .title = { -error-request }

error-invalid_query = El valor de «{ $name }» no es válido. { error-expected }
    .title = { -error-request }

error-unauthorized = Falta el token o es incorrecto.
    .title = { -error-access }

error-origin_not_allowed = Las páginas de «{ $origin }» no pueden usar este servicio. Consulta --allow-origin.
    .title = { -error-access }

error-host_not_allowed = Sin token, este servicio no responde al nombre «{ $host }». Consulta --token.
    .title = { -error-access }

error-not_found = No hay nada en esta ruta.
    .title = { -error-missing }

error-event_not_found = El evento «{ $id }» no está en el registro.
    .title = { -error-missing }

error-method_not_allowed = Esta ruta no admite este método.
    .title = { -error-request }

error-request_timeout = La solicitud ha tardado demasiado en llegar.
    .title = { -error-request }

error-conflict = El id «{ $id }» pertenece a un evento con otro contenido.
    .title = { -error-request }

error-body_too_large = { $limit ->
    [one] La entrada es demasiado grande. El límite es de { $limit } byte.
    [many] La entrada es demasiado grande. El límite es de { $limit } de bytes.
   *[other] La entrada es demasiado grande. El límite es de { $limit } bytes.
}
    .title = { -error-limit }

error-event_too_large = { $limit ->
    [one] El evento es demasiado grande. El límite es de { $limit } byte.
    [many] El evento es demasiado grande. El límite es de { $limit } de bytes.
   *[other] El evento es demasiado grande. El límite es de { $limit } bytes.
}
    .title = { -error-limit }

error-too_many_items = Hay demasiados elementos. El límite es de { NUMBER($limit) }.
    .title = { -error-limit }

error-too_deep = El JSON tiene demasiados niveles de anidación. El límite es de { NUMBER($limit) }.
    .title = { -error-limit }

error-not_an_object = Se esperaba un objeto JSON.
    .title = { -error-request }

error-not_an_array = Se esperaba un array JSON.
    .title = { -error-request }

error-empty_text = No hay texto que decir.
    .title = { -error-request }

error-missing_field = Falta el campo «{ $field }».
    .title = { -error-request }

error-duplicate_field = El campo «{ $field }» aparece dos veces.
    .title = { -error-request }

error-invalid_field = El campo «{ $field }» no es válido. { error-expected }
    .title = { -error-request }

error-invalid_key = «{ $key }» no es una clave de mensaje. Una clave consta de letras latinas, cifras y guiones bajos unidos por puntos, hasta 128 caracteres.
    .title = { -error-request }

error-unknown_key = Ningún catálogo contiene el mensaje «{ $key }».
    .title = { -error-missing }

error-missing_param = El mensaje «{ $key }» necesita el parámetro «{ $param }».
    .title = { -error-request }

error-invalid_param = El parámetro «{ $param }» de «{ $key }» no es válido. { error-expected }
    .title = { -error-request }

error-empty_message = El mensaje «{ $key }» no tiene texto para estos parámetros.
    .title = { -error-request }

error-own_output = Esto es una salida del propio narrador, no un evento.
    .title = { -error-ignored }

error-retained_input = Un mensaje retenido puede ser antiguo, así que no se anuncia. Publícalo sin el indicador retain.
    .title = { -error-ignored }

error-internal = Se ha producido un error interno del servicio.
    .title = { -error-service }

error-too_many_streams = Hay demasiados flujos abiertos. El límite es de { NUMBER($limit) }.
    .title = { -error-limit }

error-store_unavailable = El registro de eventos no está disponible. Revisa el disco y vuelve a intentarlo.
    .title = { -error-service }

error-malformed_tmx = El TMX tiene un error en la línea { NUMBER($line, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-unknown_policy = No existe la política «{ $policy }».
    .title = { -error-missing }

error-operation_not_found = No existe la operación «{ $id }».
    .title = { -error-missing }

error-translation_not_found = Esa traducción no está en la memoria.
    .title = { -error-missing }

error-placeholders_differ = La traducción debe contener una sola vez cada número, identificador y marcador del original: { $source_text }
    .title = { -error-request }

error-translation_rejected = La traducción del modelo no ha superado la comprobación «{ $flaw }».
    .title = { -error-request }

error-queue_full = Hay demasiado texto pendiente de traducir. Inténtalo más tarde.
    .title = { -error-limit }

error-memory_full = No caben más correcciones en la memoria. Elimina algunas primero.
    .title = { -error-limit }

error-unknown_hook = Ningún archivo de reglas llamado «{ $rule }» recibe webhooks.
    .title = { -error-missing }

error-rule_failed = La regla «{ $rule }» ha fallado: { $cause }
    .title = { -error-request }

error-invalid_path = «{ $path }» no es un archivo que se lea en la carpeta de configuración.
    .title = { -error-request }

error-unknown_person = No existe la persona «{ $id }».
    .title = { -error-missing }

error-file_changed = El archivo ha cambiado entretanto, así que no se ha guardado nada. Vuelve a cargarlo y repite el cambio.
    .title = { -error-request }

error-file_invalid = { $line ->
    [0] El archivo tiene un error: { $cause }
   *[other] El archivo tiene un error en la línea { NUMBER($line, useGrouping: "false") }: { $cause }
}
    .title = { -error-request }

error-file_unwritable = No se puede escribir el archivo: { $cause }
    .title = { -error-service }

error-home_assistant_unavailable = Home Assistant no está conectado.
    .title = { -error-service }
