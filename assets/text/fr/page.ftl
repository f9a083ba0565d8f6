# The web page, before the program runs. Each message is one plain line, with no placeholders.

page-loading = Les lampes chauffent…
page-starting = Les relais s’enclenchent…
page-again = Réessayer
page-no-script = Nimatron a besoin de JavaScript.
page-no-webgl = Nimatron dessine avec WebGL2, que ce navigateur ne propose pas. Activez l’accélération graphique dans ses réglages, ou essayez un autre navigateur.
page-too-old = Ce navigateur est trop ancien pour Nimatron. Mettez-le à jour, ou essayez-en un autre.
page-no-download = Nimatron n’a pas pu être téléchargé. Vérifiez la connexion et réessayez.
page-graphics-lost = Le navigateur a coupé l’affichage de Nimatron. Fermez d’autres onglets et réessayez.
page-crashed = Nimatron s’est arrêté de façon inattendue. Réessayez pour reprendre à la dernière sauvegarde.
page-keys = Une touche chiffrée éteint une lampe de cette rangée, et Entrée termine votre tour. Échap ouvre le menu, où l’on choisit avec les flèches et Entrée. Maj avec Tab quitte le jeu.
