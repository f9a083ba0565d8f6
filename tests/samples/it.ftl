# A few lines of Italian, as a drop-in file.
language-name = Italiano
language-model-translated = yes

number-group = { "." }
number-point = ,
rule-line-misere = Perde chi spegne l’ultima luce
move-row = Fila { $row }, togli { $take }
cli-unsafe = Non è sicura: chi muove vince giocando al meglio.
cli-winning-moves =
    { $count ->
        [one] La mossa vincente:
       *[other] Le { $count } mosse vincenti:
    }
