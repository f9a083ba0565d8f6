### French, model-translated from en/kiosk.ftl.

attract-invitation = Battrez-vous la machine ? Touchez l’écran ou un bouton
attract-invitation-other = Battrez-vous la machine ? Touchez ici ou maintenez le grand bouton
attract-fair-title = New York, 1940
attract-fair-body = À l’Exposition universelle, une machine d’une tonne jouait au jeu de Nim.
attract-champion-title = 9 victoires sur 10
attract-champion-body = Elle a joué environ 100 000 fois. Notre copie simule un ordinateur quantique.
attract-game-title = Voici le Nim
attract-game-body = Chacun son tour, éteignez autant de lampes que vous voulez dans une rangée.
attract-lamp-title = Lampe quantique
attract-lamp-body = Elle a une chance d’être allumée et une chance d’être éteinte, à la fois.
attract-look-title = On regarde
attract-look-body = Le regard l’allume ou l’éteint, au hasard. Notre copie choisit ses coups ainsi.
exhibition-title = La battrez-vous ?
exhibition-body = Touchez l’écran ou un bouton. Vous pouvez essayer tout ceci :
exhibit-buttons = Touchez les lampes ou utilisez les boutons. Pour rallumer celles que vous venez d’éteindre, maintenez le bouton large enfoncé.
dock-what-happened = Explication
card-level = Niveau : { $level }
card-game = Jeu : { $game }
card-model-translated = traduit par un modèle
card-try = À essayer
card-more = Aide, langue et nouvelle partie
card-more-one-language = Aide et nouvelle partie
card-next = Et ensuite ?
card-relay = Affronter la machine de 1940
farewell-title = Une idée à retenir
farewell-body = Un ordinateur quantique peut garder plusieurs réponses possibles à la fois, mais un regard n’en laisse qu’une.
farewell-scan = Scannez ce code, et jouez chez vous.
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
