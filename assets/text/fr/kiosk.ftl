### French, model-translated from en/kiosk.ftl.

attract-invitation = Battrez-vous la machine ? Touchez l’écran ou un bouton
attract-invitation-other = Battrez-vous la machine ? Touchez ici ou maintenez le grand bouton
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
staff-problems = Problèmes
staff-problem-count = Problèmes à examiner : { $count }
staff-no-problem = Il n’y a plus de problème.
staff-totals = Totaux
totals-date = Date
totals-started = Lancées
totals-finished = Finies
totals-abandoned = Abandons
totals-won = Gagnées

totals-visits = visites
totals-games = parties
totals-labs = expériences
totals-mean-visit = visite moy.
totals-by-hour = Visites par heure de la journée
totals-by-language = Visites par langue
totals-by-level = Parties par niveau
totals-by-game = Parties par jeu
totals-by-length = Visites par durée, en minutes et secondes
totals-hour = { $hour } h
totals-length = de { $from } à { $until }
totals-length-open = { $from } ou plus
totals-no-detail = Aucune visite n’a encore été comptée.
totals-summary =
    Visites : { $visits }, de { $mean } en moyenne.
    Parties : { $games }. Gagnées : { $won }. Expériences : { $labs }.
totals-tab-day = Jours
totals-tab-hour = Heures
totals-tab-language = Langues
totals-tab-level = Niveaux
totals-tab-game = Jeux
totals-tab-length = Durées
totals-tab-visits = Visites
totals-tab-labs = Expériences
