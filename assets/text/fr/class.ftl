class-task = Défi { $number }
class-table = Table { $number }
class-prediction = Pronostic
class-building = Montage
class-own-predict = Faites un pronostic
class-own-build = Construisez une piste
class-chance-each = { $pattern } : { $chance } chacun.
class-win-table = Gagnez une partie
class-table-won = Vous avez gagné à cette table : cette question est faite.
class-play-better = Cette question compte dès que vous finissez une partie avec les meilleurs coups seulement, chance ou pas.
class-qubit-table = Jouez bien au Nim à qubits
class-machines-turn = À la machine de jouer
class-machine-waits = Que va-t-elle faire ? « { dock-next } » montre son coup.

class-question-of = Question { $number } sur { $count }
class-questions = Questions
class-next-question = Question suivante
class-back-to-work = Retour à vos questions
class-work-title = Faites : { $done } sur { $count }
class-work-body = Choisissez une question. Vous pouvez rendre à tout moment. Si ce travail n’est pas le vôtre, appuyez sur « { class-next-pupil } ».
class-trial-body = Voici ce que voit un élève. Rien de cet essai n’est conservé.
class-hand-in = Rendre
class-code-body = Envoyez ce code à votre professeur. Il contient votre nom, vos premiers pronostics, vos indices et vos essais. Rien n’est envoyé pour vous.
class-code-unnamed = Ajoutez d’abord votre nom ou votre numéro, pour que votre professeur sache à qui est ce code.
class-honesty = Un code abîmé est repéré, mais un code n’empêche pas de tricher.
class-add-name = Ajouter votre nom
class-change-name = Changer de nom
class-ask-name = Votre nom ou numéro
class-copy-code = Copier le code
class-save-code = Enregistrer
class-next-pupil = Élève suivant
class-clear-body = Cela efface le nom et toutes les réponses de cet ordinateur. Un code déjà copié ou enregistré reste valable.
class-clear = Effacer et recommencer
class-end-trial = Finir l’essai
class-done = faite

class-typing-length = Tapez ou collez. Cela fait { $length } caractères sur { $most }.
class-too-long = Cela fait { $length } caractères, et la limite est de { $most }.
class-copied = C’est copié. Vous pouvez le coller où vous voulez.
class-copy-by-hand = Copiez ceci :
class-no-clipboard = Le presse-papiers est inutilisable : { $cause }

class-teachers = Enseignants
class-lessons = Séances et fiches
class-lessons-about = Deux séances de 45 minutes, prêtes à imprimer
class-lessons-written = Les pages sont dans { $folder }.
class-set = Donner du travail
class-set-about = Réunissez des questions dans un lien
class-results = Voir la classe
class-results-about = Lisez les codes rendus par les élèves
class-private = Il n’y a pas de compte, et rien n’est envoyé nulle part.
class-set-body = Un lien contient ces questions. À la fin, chaque élève vous envoie un code. Touchez une question pour la déplacer ou la retirer.
class-set-empty-body = Choisissez des défis du labo, des tables de la foire et vos propres questions. Tout tient dans un seul lien.
class-set-empty = Il n’y a pas encore de question.
class-add = Ajouter
class-tab-tasks = Défis
class-tab-tables = Tables
class-tab-own = Les vôtres
class-qubit-tables = Nim à qubits
class-own-how = Construisez une piste dans le jeu libre du labo, et appuyez sur « { class-make-task } ». Elle peut devenir un pronostic, ou un but à construire.
class-chosen = Terminé · dans la série : { $count }
class-earlier = Avancer
class-later = Reculer
class-remove = Retirer
class-remove-all = Retirer toutes les questions
class-try = Essayer en élève
class-copy-link = Copier le lien
class-show-qr = Code QR
class-qr-title = Scannez pour commencer
class-qr-too-long = Ce lien est trop long pour un code QR. Copiez-le, ou raccourcissez vos textes.
class-site = L’adresse du site
class-site-body = Un lien a besoin de l’adresse web où vos élèves trouvent Nimatron. Sans elle, ils peuvent lancer la série avec une commande.
class-site-type = Saisir l’adresse
class-site-bad = Ce n’est pas une adresse web. En voici un exemple : ecole.example/nimatron.
class-copy-command = Copier la commande
class-too-many = Une série contient au plus { $count } questions.
class-link-too-long = La série serait trop longue pour un lien. Raccourcissez vos textes, ou faites deux séries.
class-no-such-task = Il n’y a pas de défi { $given }. Les défis vont de 1 à { $last }.
class-no-such-table = Il n’y a pas de table { $given }. Les tables vont de 1 à { $last }.
class-not-understood = « { $given } » ne veut rien dire ici. Le lien est peut-être coupé ou mal saisi.
class-cut-short = Le lien semble coupé. Redemandez-le.
class-too-few-lamps = La question porte sur une lampe que la piste n’a pas.
class-bad-goal = Un but demande une chance pour chaque motif, et leur somme doit faire 100 %.

class-make-task = En faire un défi
class-kind-predict = À pronostiquer
class-kind-build = À construire
class-predict-about = Les élèves voient la piste, barres cachées, et estiment la chance choisie ci-dessous. La réponse est { $chance }.
class-build-about = Les élèves ont une piste vide et les tuiles allumées ci-dessous. Ils doivent atteindre ces chances. { $goal }
class-a-run-gives = Un tirage donne
class-no-tiles = Posez d’abord au moins une tuile sur la piste.
class-goal-is-met = Cette piste finit tout éteinte, comme une piste vide : il n’y a rien à construire.
class-out-of-reach = Aucune piste faite des tuiles permises n’atteint ce but. Autorisez d’autres tuiles.
class-prompt = Votre propre texte
class-prompt-none = Appuyez ici pour écrire une ligne au-dessus de la question.
class-add-to-set = Ajouter à la série
class-start-set = Nouvelle série

class-results-empty = Collez tous les codes d’un coup, au milieu de n’importe quel texte. Ou ouvrez le fichier exporté par votre ENT, ou déposez-le ici.
class-not-kept = Les codes sont lus sur cet ordinateur, et ne sont pas conservés. { class-honesty }
class-paste = Coller des codes
class-paste-here = Collez ici tous les codes. Le texte qui les entoure ne gêne pas.
class-open = Ouvrir un fichier
class-cannot-open = Impossible de lire { $name } : { $cause }
class-none-found = Il n’y a là aucun code. Un code commence par NIM1.
class-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-legend = ✓ résolue · ✗ premier pronostic faux · ? avec indice · ×2 deux essais · … pas finie · – pas commencée. Compris veut dire résolue sans indice ni pronostic faux.
class-understood = Compris
class-share = { $part } sur { $count }
class-nameless = (sans nom)
class-view-table = Tableau
class-view-guesses = Pronostics
class-hide-names = Cacher les noms
class-save-csv = Enregistrer le CSV
class-forget = Effacer les codes
class-leaf = { $title } · page { $number } sur { $count }
class-leaf-on = Page suivante
class-leaf-back = Page précédente
class-verdict = Question { $number } ({ $topic }). Les barres comptent les premiers pronostics. La vraie chance est de { $truth }. À 10 points près : { $right } sur { $count }.
class-truth = la vraie valeur
class-about = environ { $chance }
class-remarks = À vérifier : { $count }
class-show-set = Afficher l’autre série
class-damaged = Ligne { $line } : le code { $code }… est abîmé, et n’est pas compté.
class-damaged-named = Ligne { $line } : le code { $code }… est abîmé, et n’est pas compté. Il semble venir de { $name }.
class-newer = Ligne { $line } : le code { $code }… demande un Nimatron plus récent, et n’est pas compté.
class-other-set = Le code de { $name } vient d’une autre série ({ $set }), et n’est pas compté.
class-shared-name = { $name } a plusieurs lignes : ce sont deux élèves, ou un seul qui a recommencé.
class-repeats =
    { $count ->
        [one] Un code répète un travail déjà compté.
       *[other] { $count } codes répètent un travail déjà compté.
    }
