# What the web page says by itself. Each message is one plain line, with no placeholders.

page-loading = Les lampes chauffent…
page-starting = Les relais s’enclenchent…
page-again = Réessayer
page-no-script = Nimatron a besoin de JavaScript.
page-no-webgl = Nimatron dessine avec WebGL2, que ce navigateur ne propose pas. Activez l’accélération graphique dans ses réglages, ou essayez un autre navigateur.
page-too-old = Ce navigateur est trop ancien pour Nimatron. Mettez-le à jour, ou essayez-en un autre.
page-no-download = Nimatron n’a pas pu être téléchargé. Vérifiez la connexion et réessayez.
page-graphics-lost = Le navigateur a coupé l’affichage de Nimatron. Fermez d’autres onglets et réessayez.
page-crashed = Nimatron s’est arrêté de façon inattendue. Réessayez pour reprendre à la dernière sauvegarde.
page-keys = Une touche chiffrée éteint une lampe de cette rangée, et Entrée termine votre tour. Échap ouvre le menu. Tab parcourt toutes les commandes, puis quitte le jeu.
page-description = Jouez au Nim contre la machine de l’Exposition universelle de 1940, reconstruite avec un ordinateur quantique simulé. Puis essayez vous-même les qubits.
page-stalled = Le téléchargement n’avance plus. Attendez encore un peu, ou réessayez.
page-close = Fermer
page-done = Terminé
page-choose-file = Choisissez le fichier à ouvrir.
page-no-clipboard = Le navigateur n’a pas laissé Nimatron copier ceci.
page-download-unsure = Le fichier a été remis au navigateur. Si aucun téléchargement n’apparaît, la page qui entoure le jeu le bloque : ouvrez Nimatron dans son propre onglet.
page-no-full-screen = Ce navigateur n’a pas autorisé le plein écran. Sur un iPhone, ajoutez Nimatron à l’écran d’accueil et ouvrez-le de là.
page-full-screen-blocked = La page qui entoure le jeu n’autorise pas le plein écran. Ouvrez Nimatron dans son propre onglet.
