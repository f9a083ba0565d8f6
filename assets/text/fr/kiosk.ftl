### French, model-translated from en/kiosk.ftl.

attract-invitation = Battrez-vous la machine ? Touchez l’écran ou un bouton
exhibition-title = La machine a joué seule
exhibition-body = Son cerveau est un ordinateur quantique simulé, et on peut la battre. À vous ?
exhibit-buttons = Touchez les lampes ou les boutons. Maintenez « Fin du tour » pour rallumer celles de ce tour. Pressez-le sans rien éteindre pour le menu.
dock-what-happened = Explication
card-level = Niveau : { $level }
card-game = Jeu : { $game }
card-model-translated = traduit par un modèle
idle-title = Il y a quelqu’un ?
idle-body =
    La machine repart à zéro dans { $seconds ->
        [one] { $seconds } seconde.
       *[other] { $seconds } secondes.
    }
idle-stay = Je suis là

staff-attention = Personnel : un problème figure au journal et au panneau.
staff-title = Personnel
staff-pin = Saisissez le PIN.
staff-wait = PIN incorrect. Réessayez dans { $seconds } s.
staff-version = Nimatron { $version }
staff-inputs = Test des boutons
staff-inputs-help = Pressez un bouton ou touchez l’écran. Échap pour revenir.
staff-totals = Totaux
totals-date = Date
totals-started = Lancées
totals-finished = Finies
totals-abandoned = Abandons
totals-won = Gagnées
