"""The sheets' wording in each language that has one. Pupils are addressed as a teacher would."""

from dataclasses import replace

from doublets_db.sheets.sheet_wording import ENGLISH, Wording

_GERMAN = Wording(
    singular=(1,),
    thousands=".",
    title="Wortleitern",
    key_title="{title}: Lösungen",
    name="Name",
    date="Datum",
    rules={
        "plain": "Finde den Weg von oben nach unten. In jeder Zeile muss ein richtiges Wort"
        " stehen. Bei jedem Schritt musst du {moves}.",
        "clues": "Beginne oben. Jeder Hinweis führt dich zum nächsten Wort. Der neue Buchstabe"
        " kommt in das graue Kästchen.",
        "shaded": "Finde den Weg von oben nach unten. In jeder Zeile muss ein richtiges Wort"
        " stehen. Der neue Buchstabe kommt in das graue Kästchen.",
        "shuffle": "Die Hinweise sind durcheinandergeraten. Finde die Wörter und trage sie dann in"
        " die Leiter ein. Bei jedem Schritt musst du {moves}.",
    },
    moves={
        "change": "einen Buchstaben ändern",
        "add-remove": "einen Buchstaben hinzufügen oder weglassen",
        "anagram": "die Buchstaben umstellen",
    },
    either=" oder ",
    example="Beispiel",
    examples=(
        "hase hose rose rost",
        "hund hand wand wind",
        "hut mut mit mir",
        "eis reis reim heim",
        "ohr uhr ihr ihre",
        "eis reis preis",
        "tor rot rat tat",
        "lied leid leib laib",
        "ampel lampe palme",
        "tor ort wort worte",
        "tor ort wort wert",
    ),
    grades={"easy": "leicht", "medium": "mittel", "hard": "schwer"},
    par=("{number} Schritt", "{number} Schritte"),
    change_first="Ändere den ersten Buchstaben.",
    change_last="Ändere den letzten Buchstaben.",
    change_nth="Ändere den {nth} Buchstaben.",
    ordinals=(
        "ersten",
        "zweiten",
        "dritten",
        "vierten",
        "fünften",
        "sechsten",
        "siebten",
        "achten",
    ),
    change_numbered="Ändere den {number}. Buchstaben.",
    instructions={
        "add": "Füge einen Buchstaben hinzu.",
        "drop": "Lass einen Buchstaben weg.",
        "anagram": "Stelle die Buchstaben um.",
    },
    shuffled_clues="Hinweise",
    key_rule="Ohne Hinweise gilt jede Kette aus richtigen Wörtern, die in die Kästchen passt.",
    other_answer="oder {chain}",
    shuffled_answers="In der Reihenfolge der Hinweise: {words}",
    shortcut="Kürzerer Weg: {chain}",
    unnamed_shortcut="Es gibt einen kürzeren Weg über Wörter, die hier nicht genannt werden.",
    footer="Lösungen aus {word_list}. Startwert {seed}.",
    fair_footer="Lösungen aus {word_list}; keine kürzere Kette in {judge}. Startwert {seed}.",
    boggle_rule="Bilde Wörter mit mindestens {letters}. Verbinde dazu Felder, die sich berühren,"
    " auch über Eck. Jedes Feld darfst du in einem Wort nur einmal benutzen.",
    board="Gitter {number}",
    board_total="Gitter {number}: {words} für {points}",
    words_worth="{points}: {words}",
    letters=("{number} Buchstaben", "{number} Buchstaben"),
    words=("{number} Wort", "{number} Wörter"),
    points=("{number} Punkt", "{number} Punkte"),
    editions={
        "classic": "klassische Regeln",
        "big": "Big-Boggle-Regeln",
        "super-big": "Super-Big-Boggle-Regeln",
        "classroom": "Regeln für den Unterricht",
    },
    boggle_footer="Wörter aus {word_list}; {rules}, ab {letters}. Startwert {seed}.",
    filtered_boggle_footer="Wörter aus {word_list}, ohne die für die Schule ungeeigneten; {rules},"
    " ab {letters}. Startwert {seed}.",
)

_SPANISH = Wording(
    singular=(1,),
    thousands="\u00a0",
    title="Escaleras de palabras",
    key_title="{title}: soluciones",
    name="Nombre",
    date="Fecha",
    rules={
        "plain": "Baja la escalera escribiendo en cada fila una palabra que exista. En cada paso,"
        " {moves}.",
        "clues": "Empieza arriba y usa cada pista para formar la palabra siguiente. La letra nueva"
        " va en la casilla gris.",
        "shaded": "Baja la escalera escribiendo en cada fila una palabra que exista. La letra"
        " nueva va en la casilla gris.",
        "shuffle": "Las pistas están desordenadas. Adivina las palabras y luego colócalas en la"
        " escalera. En cada paso, {moves}.",
    },
    moves={
        "change": "cambia una letra",
        "add-remove": "añade o quita una letra",
        "anagram": "cambia el orden de las letras",
    },
    either=", o ",
    example="Ejemplo",
    examples=(
        "gato pato palo pelo",
        "luna lana rana rama",
        "sol sal mal mar",
        "ola sola sopa ropa",
        "mar mal mala sala",
        "ala sala salsa",
        "sapo sopa ropa roca",
        "cosa saco sano mano",
        "cosa saco caso",
        "ola sola losa",
        "ola sola losa rosa",
    ),
    grades={"easy": "fácil", "medium": "intermedia", "hard": "difícil"},
    par=("{number} paso", "{number} pasos"),
    change_first="Cambia la primera letra.",
    change_last="Cambia la última letra.",
    change_nth="Cambia la {nth} letra.",
    ordinals=("primera", "segunda", "tercera", "cuarta", "quinta", "sexta", "séptima", "octava"),
    change_numbered="Cambia la letra número {number}.",
    instructions={
        "add": "Añade una letra.",
        "drop": "Quita una letra.",
        "anagram": "Cambia el orden de las letras.",
    },
    shuffled_clues="Pistas",
    key_rule="Si no hay pistas, vale cualquier cadena de palabras que existan y encajen en las"
    " casillas.",
    other_answer="o bien {chain}",
    shuffled_answers="En el orden de las pistas: {words}",
    shortcut="Atajo: {chain}",
    unnamed_shortcut="Hay un atajo con palabras que no se incluyen en estas soluciones.",
    footer="Soluciones tomadas de {word_list}. Semilla: {seed}.",
    fair_footer="Soluciones tomadas de {word_list}; no hay cadenas más cortas en {judge}. Semilla:"
    " {seed}.",
    boggle_rule="Forma palabras de {letters} o más uniendo casillas que se toquen, aunque sea por"
    " una esquina. No puedes usar la misma casilla dos veces en una palabra.",
    board="Tablero {number}",
    board_total="Tablero {number}: {words}, {points}",
    words_worth="{points}: {words}",
    letters=("{number} letra", "{number} letras"),
    words=("{number} palabra", "{number} palabras"),
    points=("{number} punto", "{number} puntos"),
    editions={
        "classic": "reglas clásicas",
        "big": "reglas de Big Boggle",
        "super-big": "reglas de Super Big Boggle",
        "classroom": "reglas para el aula",
    },
    boggle_footer="Palabras de {word_list}; {rules}, {letters} o más. Semilla: {seed}.",
    filtered_boggle_footer="Palabras de {word_list}, salvo las no aptas para la escuela; {rules},"
    " {letters} o más. Semilla: {seed}.",
)

_FRENCH = Wording(
    singular=(0, 1),
    thousands="\u00a0",
    title="Échelles de mots",
    key_title="{title}\u00a0: corrigé",
    name="Prénom",
    date="Date",
    rules={
        "plain": "Descends l’échelle en écrivant sur chaque ligne un mot qui existe. À chaque"
        " étape, {moves}.",
        "clues": "Pars du haut et aide-toi de chaque indice pour trouver le mot suivant. La"
        " nouvelle lettre va dans la case grise.",
        "shaded": "Descends l’échelle en écrivant sur chaque ligne un mot qui existe. La nouvelle"
        " lettre va dans la case grise.",
        "shuffle": "Les indices sont dans le désordre. Trouve les mots, puis place-les sur"
        " l’échelle. À chaque étape, {moves}.",
    },
    moves={
        "change": "change une lettre",
        "add-remove": "ajoute ou enlève une lettre",
        "anagram": "change l’ordre des lettres",
    },
    either=", ou ",
    example="Exemple",
    examples=(
        "main bain bail rail",
        "poule boule bouge rouge",
        "roi toi ton son",
        "mer fer fier hier",
        "lit lot flot flou",
        "air aire paire",
        "chien niche riche",
        "lion loin foin soin",
        "rame mare arme",
        "ami amie aime",
        "ami mai main pain",
    ),
    grades={"easy": "facile", "medium": "moyen", "hard": "difficile"},
    par=("{number} étape", "{number} étapes"),
    change_first="Change la première lettre.",
    change_last="Change la dernière lettre.",
    change_nth="Change la {nth} lettre.",
    ordinals=(
        "première",
        "deuxième",
        "troisième",
        "quatrième",
        "cinquième",
        "sixième",
        "septième",
        "huitième",
    ),
    change_numbered="Change la lettre numéro {number}.",
    instructions={
        "add": "Ajoute une lettre.",
        "drop": "Enlève une lettre.",
        "anagram": "Change l’ordre des lettres.",
    },
    shuffled_clues="Indices",
    key_rule="Sans indices, toute suite de mots qui existent et qui remplissent les cases est"
    " juste.",
    other_answer="ou {chain}",
    shuffled_answers="Dans l’ordre des indices\u00a0: {words}",
    shortcut="Raccourci\u00a0: {chain}",
    unnamed_shortcut="Il existe un raccourci, par des mots que ce corrigé ne donne pas.",
    footer="Réponses tirées de {word_list}. Tirage {seed}.",
    fair_footer="Réponses tirées de {word_list}\u00a0; pas de suite plus courte dans {judge}."
    " Tirage {seed}.",
    boggle_rule="Forme des mots de {letters} ou plus en reliant des cases qui se touchent, même"
    " par un coin. Chaque case ne peut servir qu’une fois par mot.",
    board="Grille {number}",
    board_total="Grille {number}\u00a0: {words} pour {points}",
    words_worth="{points}\u00a0: {words}",
    letters=("{number} lettre", "{number} lettres"),
    words=("{number} mot", "{number} mots"),
    points=("{number} point", "{number} points"),
    editions={
        "classic": "règles classiques",
        "big": "règles du Big Boggle",
        "super-big": "règles du Super Big Boggle",
        "classroom": "règles pour la classe",
    },
    boggle_footer="Mots tirés de {word_list}\u00a0; {rules}, {letters} ou plus. Tirage {seed}.",
    filtered_boggle_footer="Mots tirés de {word_list}, sauf ceux qui ne conviennent pas à"
    " l’école\u00a0; {rules}, {letters} ou plus. Tirage {seed}.",
)

_ITALIAN = Wording(
    singular=(1,),
    thousands=".",
    title="Scale di parole",
    key_title="{title}: soluzioni",
    name="Nome",
    date="Data",
    rules={
        "plain": "Scendi la scala scrivendo in ogni riga una parola di senso compiuto. A ogni"
        " passaggio, {moves}.",
        "clues": "Parti dall’alto e usa ogni indizio per trovare la parola successiva. La lettera"
        " nuova va nella casella grigia.",
        "shaded": "Scendi la scala scrivendo in ogni riga una parola di senso compiuto. La lettera"
        " nuova va nella casella grigia.",
        "shuffle": "Gli indizi sono in disordine. Indovina le parole e poi sistemale sulla scala."
        " A ogni passaggio, {moves}.",
    },
    moves={
        "change": "cambia una lettera",
        "add-remove": "aggiungi o togli una lettera",
        "anagram": "cambia l’ordine delle lettere",
    },
    either=", oppure ",
    example="Esempio",
    examples=(
        "cane pane pare mare",
        "luna lana rana rara",
        "sole sale sala gala",
        "oro toro topo dopo",
        "ago lago mago mano",
        "ala sala scala",
        "ramo mora moda coda",
        "rosa orsa orso orto",
        "arco caro orca",
        "ora mora ramo",
        "ora mora ramo remo",
    ),
    grades={"easy": "facile", "medium": "medio", "hard": "difficile"},
    par=("{number} passaggio", "{number} passaggi"),
    change_first="Cambia la prima lettera.",
    change_last="Cambia l’ultima lettera.",
    change_nth="Cambia {nth} lettera.",
    ordinals=(
        "la prima",
        "la seconda",
        "la terza",
        "la quarta",
        "la quinta",
        "la sesta",
        "la settima",
        "l’ottava",
    ),
    change_numbered="Cambia la lettera numero {number}.",
    instructions={
        "add": "Aggiungi una lettera.",
        "drop": "Togli una lettera.",
        "anagram": "Cambia l’ordine delle lettere.",
    },
    shuffled_clues="Indizi",
    key_rule="Senza indizi, va bene qualsiasi catena di parole di senso compiuto che riempia le"
    " caselle.",
    other_answer="oppure {chain}",
    shuffled_answers="Nell’ordine degli indizi: {words}",
    shortcut="Scorciatoia: {chain}",
    unnamed_shortcut="C’è una scorciatoia con parole che queste soluzioni non riportano.",
    footer="Soluzioni tratte da {word_list}. Codice {seed}.",
    fair_footer="Soluzioni tratte da {word_list}; nessuna catena più corta in {judge}. Codice"
    " {seed}.",
    boggle_rule="Forma parole di almeno {letters} unendo caselle che si toccano, anche in"
    " diagonale. In una parola puoi usare ogni casella una sola volta.",
    board="Griglia {number}",
    board_total="Griglia {number}: {words} per {points}",
    words_worth="{points}: {words}",
    letters=("{number} lettera", "{number} lettere"),
    words=("{number} parola", "{number} parole"),
    points=("{number} punto", "{number} punti"),
    editions={
        "classic": "regole classiche",
        "big": "regole di Big Boggle",
        "super-big": "regole di Super Big Boggle",
        "classroom": "regole per la classe",
    },
    boggle_footer="Parole tratte da {word_list}; {rules}, almeno {letters}. Codice {seed}.",
    filtered_boggle_footer="Parole tratte da {word_list}, tranne quelle non adatte alla scuola;"
    " {rules}, almeno {letters}. Codice {seed}.",
)

_DUTCH = Wording(
    singular=(1,),
    thousands=".",
    title="Woordladders",
    key_title="{title}: antwoorden",
    name="Naam",
    date="Datum",
    rules={
        "plain": "Ga van boven naar beneden en schrijf op elke regel een bestaand woord. Bij elke"
        " stap moet je {moves}.",
        "clues": "Begin bovenaan en maak met elke aanwijzing het volgende woord. De nieuwe letter"
        " komt in het grijze vakje.",
        "shaded": "Ga van boven naar beneden en schrijf op elke regel een bestaand woord. De"
        " nieuwe letter komt in het grijze vakje.",
        "shuffle": "De aanwijzingen staan door elkaar. Raad de woorden en zet ze daarna op de"
        " ladder. Bij elke stap moet je {moves}.",
    },
    moves={
        "change": "één letter veranderen",
        "add-remove": "een letter toevoegen of weghalen",
        "anagram": "de letters in een andere volgorde zetten",
    },
    either=", of ",
    example="Voorbeeld",
    examples=(
        "boom boot boos roos",
        "kat lat lam dam",
        "vis mis mes les",
        "kat kam ram raam",
        "bos boos roos rook",
        "oor koor koord",
        "kat tak dak dag",
        "pot top tip kip",
        "stop post spot",
        "pot top stop",
        "kat tak dak dank",
    ),
    grades={"easy": "makkelijk", "medium": "gemiddeld", "hard": "moeilijk"},
    par=("{number} stap", "{number} stappen"),
    change_first="Verander de eerste letter.",
    change_last="Verander de laatste letter.",
    change_nth="Verander de {nth} letter.",
    ordinals=("eerste", "tweede", "derde", "vierde", "vijfde", "zesde", "zevende", "achtste"),
    change_numbered="Verander de {number}e letter.",
    instructions={
        "add": "Voeg een letter toe.",
        "drop": "Haal een letter weg.",
        "anagram": "Zet de letters in een andere volgorde.",
    },
    shuffled_clues="Aanwijzingen",
    key_rule="Zonder aanwijzingen is elke reeks bestaande woorden goed die in de vakjes past.",
    other_answer="of {chain}",
    shuffled_answers="In de volgorde van de aanwijzingen: {words}",
    shortcut="Kortere weg: {chain}",
    unnamed_shortcut="Er is een kortere weg, via woorden die hier niet worden genoemd.",
    footer="Antwoorden uit {word_list}. Startgetal {seed}.",
    fair_footer="Antwoorden uit {word_list}; geen kortere reeks in {judge}. Startgetal {seed}.",
    boggle_rule="Maak woorden van {letters} of meer. Verbind vakjes die elkaar raken; schuin mag"
    " ook. Je mag elk vakje maar één keer per woord gebruiken.",
    board="Bord {number}",
    board_total="Bord {number}: {words} voor {points}",
    words_worth="{points}: {words}",
    letters=("{number} letter", "{number} letters"),
    words=("{number} woord", "{number} woorden"),
    points=("{number} punt", "{number} punten"),
    editions={
        "classic": "klassieke regels",
        "big": "regels van Big Boggle",
        "super-big": "regels van Super Big Boggle",
        "classroom": "regels voor in de klas",
    },
    boggle_footer="Woorden uit {word_list}; {rules}, {letters} of meer. Startgetal {seed}.",
    filtered_boggle_footer="Woorden uit {word_list}, behalve woorden die ongeschikt zijn voor"
    " school; {rules}, {letters} of meer. Startgetal {seed}.",
)

_PORTUGUESE = Wording(
    singular=(1,),
    thousands=".",
    title="Escadas de palavras",
    key_title="{title}: respostas",
    name="Nome",
    date="Data",
    rules={
        "plain": "Desça a escada, escrevendo em cada linha uma palavra que exista. Em cada passo,"
        " {moves}.",
        "clues": "Comece no topo e use cada pista para formar a palavra seguinte. A letra nova"
        " fica no quadrado cinzento.",
        "shaded": "Desça a escada, escrevendo em cada linha uma palavra que exista. A letra nova"
        " fica no quadrado cinzento.",
        "shuffle": "As pistas estão fora de ordem. Descubra as palavras e depois coloque-as na"
        " escada. Em cada passo, {moves}.",
    },
    moves={
        "change": "troque uma letra",
        "add-remove": "acrescente ou tire uma letra",
        "anagram": "mude a ordem das letras",
    },
    either=", ou ",
    example="Exemplo",
    examples=(
        "gato pato pano cano",
        "bola bolo rolo ralo",
        "sol sal mal mar",
        "asa casa cama lama",
        "rio frio fio tio",
        "ato pato prato",
        "sapo sopa copa capa",
        "amor ramo raio saio",
        "ator rato rota",
        "ato rato rota",
        "ato rato rota nota",
    ),
    grades={"easy": "fácil", "medium": "médio", "hard": "difícil"},
    par=("{number} passo", "{number} passos"),
    change_first="Troque a primeira letra.",
    change_last="Troque a última letra.",
    change_nth="Troque a {nth} letra.",
    ordinals=("primeira", "segunda", "terceira", "quarta", "quinta", "sexta", "sétima", "oitava"),
    change_numbered="Troque a {number}.ª letra.",
    instructions={
        "add": "Acrescente uma letra.",
        "drop": "Tire uma letra.",
        "anagram": "Mude a ordem das letras.",
    },
    shuffled_clues="Pistas",
    key_rule="Sem pistas, vale qualquer sequência de palavras que existam e caibam nos quadrados.",
    other_answer="ou {chain}",
    shuffled_answers="Na ordem das pistas: {words}",
    shortcut="Atalho: {chain}",
    unnamed_shortcut="Há um atalho com palavras que não aparecem nestas respostas.",
    footer="Respostas tiradas de {word_list}. Semente {seed}.",
    fair_footer="Respostas tiradas de {word_list}; não há sequência mais curta em {judge}. Semente"
    " {seed}.",
    boggle_rule="Forme palavras de {letters} ou mais, ligando quadrados vizinhos, mesmo na"
    " diagonal. Cada quadrado só pode ser usado uma vez em cada palavra.",
    board="Tabuleiro {number}",
    board_total="Tabuleiro {number}: {words}, {points}",
    words_worth="{points}: {words}",
    letters=("{number} letra", "{number} letras"),
    words=("{number} palavra", "{number} palavras"),
    points=("{number} ponto", "{number} pontos"),
    editions={
        "classic": "regras clássicas",
        "big": "regras do Big Boggle",
        "super-big": "regras do Super Big Boggle",
        "classroom": "regras para a sala de aula",
    },
    boggle_footer="Palavras de {word_list}; {rules}, {letters} ou mais. Semente {seed}.",
    filtered_boggle_footer="Palavras de {word_list}, exceto as impróprias para a escola; {rules},"
    " {letters} ou mais. Semente {seed}.",
)

WORDINGS = {
    "en": ENGLISH,
    "de": _GERMAN,
    "es": _SPANISH,
    "fr": _FRENCH,
    "it": _ITALIAN,
    "nl": _DUTCH,
    "pt": _PORTUGUESE,
}


def wording_for(language: str | None) -> Wording:
    """English stands in for a language with no wording, but without its examples of English words.

    >>> wording_for("de").date, wording_for("sv").date, wording_for("sv").examples
    ('Datum', 'Date', ())
    """
    return WORDINGS.get(language or "en") or replace(ENGLISH, examples=())
