"""The six lessons. Seats are You, Earl, Dottie and Frank, in that order, and Dottie speaks."""

from spades.app.features.lessons.script import Exercise, LessonScript, Others, Task, Tell
from spades.app.play.roster import YOU

FRANK = 3  # his seat

_TRICKS = Exercise(
    YOU,
    (
        "9S 4S AH KH 8H 3H AD 9D 5D TC 6C 4C 2C",
        "JS 7S 5S 2S 7H 6H 2H KD QD TD 3D KC 5C",
        "KS QS 6S QH TH 9H 4H 6D 4D AC QC 9C 3C",
        "AS TS 8S 3S JH 5H JD 8D 7D 2D JC 8C 7C",
    ),
    is_bid=False,
    steps=(
        Tell("Hello! I’m Dottie, your partner, and we play against Earl and Frank."),
        Tell("Your 13 cards are below, and nobody else can see them."),
        Tell("There are four suits: spades ♠, hearts ♥, diamonds ♦ and clubs ♣."),
        Tell("We each play one card in turn, and those four cards are called a trick."),
        Tell("The best card wins the trick, and winning tricks is how we score."),
        Tell("Earl plays first, which is called leading."),
        Others("KC 3C 7C"),
        Task(
            "Earl led a club ♣, so you must play a club too: choose any one.",
            "2C 4C 6C TC",
            wrong={"S H D": "That isn’t a club: look for a card marked ♣, like Earl’s."},
        ),
        Tell("That’s following suit, and you must do it whenever you can."),
        Tell("Cards rank from 2 up to 10, then jack (J), queen (Q), king (K), ace (A)."),
        Tell("The highest card of the suit led wins, so Earl takes this trick."),
        Tell("Whoever wins a trick leads the next one."),
        Others("6H 4H JH"),
        Task(
            "Frank’s jack of hearts ♥ is winning: beat it with a higher heart.",
            "KH AH",
            "That heart is lower than the jack, so try your king (K).",
        ),
        Tell("You win the trick, and the banner beside you counts it."),
        Task(
            "Now you lead: play your ace of diamonds ♦, the highest diamond.",
            "AD",
            "That card could be beaten, but no diamond beats your ace (A).",
            {
                "S": "Spades are special, so leave them for now and lead the ace of diamonds.",
                "KH AH": "That would win too, but keep it and lead the ace of diamonds.",
            },
        ),
        Others("3D 4D 7D"),
        Tell("You win again, since we all had to follow with lower diamonds."),
        Task(
            "Nobody wins them all: lead another diamond, and see who takes it.",
            "5D 9D",
            "That’s allowed, but this time choose a diamond ♦.",
            {"S": "Spades are special, so leave them for now and lead a diamond ♦."},
        ),
        Others("KD 6D 8D"),
        Tell("Earl takes it with the king of diamonds, so he leads again."),
        Tell("Partners share their tricks, so one of mine is as good as one of yours."),
        Others("2H QH 5H"),
        Task(
            "My queen of hearts is already winning: which heart can you spare?",
            "3H 8H",
            "This trick is ours already, so save that card and play a low heart.",
        ),
        Tell("I win it for us, and you still have a high heart for later."),
        Tell("That’s how tricks work, and a whole hand is 13 of them."),
    ),
)

_TRUMPS = Exercise(
    YOU,
    (
        "KS TS 5S 4S 3S 7H QD 8D 6D 2D JC 5C 3C",
        "AS JS 9S 7S AH KH JH 8H 2H AD TD 4D 8C",
        "2S QH TH 6H 4H 3H JD 7D 5D 3D KC QC 7C",
        "QS 8S 6S 9H 5H KD 9D AC TC 9C 6C 4C 2C",
    ),
    is_bid=False,
    steps=(
        Tell("Spades ♠ are trumps: any spade beats any card of another suit."),
        Tell("But you must still follow suit when you can."),
        Others("AH 3H 5H"),
        Task("Earl led a heart, so play the only one you have.", "7H"),
        Tell("Earl takes the trick, and now you have no hearts left."),
        Others("KH 4H 9H"),
        Tell("When you can’t follow suit, you may play any card at all."),
        Task(
            "Play your smallest spade, and see what becomes of Earl’s king.",
            "3S",
            "Only a heart or a spade can win this trick, so try your 3 of spades.",
            {"S": "That would win, but so would the 3 of spades, so keep the bigger ones."},
        ),
        Tell("You win with a 3 over a king, and that’s called trumping."),
        Tell("Nobody may lead a spade until one has been played like that."),
        Task(
            "Now that spades are “broken,” lead a small one.",
            "4S 5S",
            "That’s allowed, but this time lead a spade ♠.",
            {"S": "Keep your big spades for later, and lead the 4 or the 5."},
        ),
        Others("AS 2S 6S"),
        Tell("Among spades the highest wins, so Earl takes it."),
        Others("2H QH 2C"),
        Task(
            "My queen of hearts is winning, so throw away a small club or diamond.",
            "2D 6D 8D 3C 5C",
            "That card might win a trick later, so throw a smaller one.",
            {"S": "This trick is ours already, so don’t spend a spade on it."},
        ),
        Tell("I win: a card of a different suit never wins, unless it’s a spade."),
        Others("6H 8S"),
        Task(
            "Frank has trumped with the 8 of spades: can you beat it?",
            "TS KS",
            "Only a higher spade can beat a spade, so try your 10 of spades.",
            {"S": "That spade is lower than Frank’s 8, so try your 10."},
        ),
        Others("JH"),
        Tell("You take it, since Earl had to follow with a heart."),
        Tell("The highest spade wins, and with no spade, the highest of the suit led."),
    ),
)

_NOT_NIL = "Nil means no tricks at all, and this hand is too strong for that."
_BIDDING = (
    Exercise(
        YOU,
        (
            "AS 7S 4S AH 9H 5H KD 8D 3D 9C 6C 4C 2C",
            "KS 9S 8S 2S QH 6H 2H JD 7D 6D KC 8C 5C",
            "QS 6S KH TH 8H 4H AD 5D 2D AC JC 7C 3C",
            "JS TS 5S 3S JH 7H 3H QD TD 9D 4D QC TC",
        ),
        prelude="3 3 2",
        steps=(
            Tell("Before the first trick, we each bid: we say how many we expect to win."),
            Tell("The banners show our bids, and the round D marks the dealer."),
            Tell("The dealer bids last, and this time that’s you."),
            Tell("Count one trick for each ace, and you have two.", "AS AH"),
            Tell("Count one for a king, if another card of its suit guards it.", "KD"),
            Tell("You give up the guard to the ace, and then your king is highest.", "3D"),
            Task(
                "Add up your aces and your guarded king, and bid that number.",
                "3",
                "That’s too many, since your other cards are small: count two aces and a king.",
                {"0": _NOT_NIL, "1 2": "That’s too few: two aces and a guarded king make three."},
            ),
            Tell("Your 3 and my 3 make 6, which is our contract: the tricks we must win."),
        ),
    ),
    Exercise(
        YOU,
        (
            "AS 9S 8S 6S 3S KH AD 7D 4D TC 8C 5C 2C",
            "KS 4S AH 9H 8H 4H KD JD TD 5D QC 4C 3C",
            "JS 2S QH JH 7H 3H QD 9D 8D 6D 3D AC JC",
            "QS TS 7S 5S TH 6H 5H 2H 2D KC 9C 7C 6C",
        ),
        prelude="3 2 3",
        steps=(
            Tell("Here’s a new hand, with five spades in it."),
            Tell("Spades outlast other suits, so count one for each after the third.", "6S 3S"),
            Tell("A king with no guard falls under the ace, so it counts nothing.", "KH"),
            Task(
                "Count your aces and your extra spades, and bid.",
                "4",
                "That’s too many: two aces and two extra spades, and no lone king.",
                {"0": _NOT_NIL, "1 2 3": "That’s too few: you have two aces and two extra spades."},
            ),
            Tell("Four is right, and with my 2 our contract is 6."),
        ),
    ),
    Exercise(
        YOU,
        (
            "KS 9S 7S 2S AH KH 6H 8D 5D 4D AC 7C 3C",
            "QS 8S 6S 4S 8H 3H QD 7D 6D 2D TC 9C 8C",
            "5S 3S JH TH 5H 4H AD JD TD 3D KC 5C 4C",
            "AS JS TS QH 9H 7H 2H KD 9D QC JC 6C 2C",
        ),
        prelude="2 2 3",
        steps=(
            Task(
                "Try this one alone: aces, guarded kings, and spades after the third.",
                "5",
                "That’s too many: count two aces, two guarded kings and one extra spade.",
                {
                    "0": _NOT_NIL,
                    "1 2 3": "That’s too few: look for two aces, two kings and a fourth spade.",
                    "4": "Nearly: add two aces, two guarded kings and your fourth spade.",
                },
            ),
            Tell("Five it is: two aces, two guarded kings and a fourth spade."),
            Tell("A bid is only a good guess, and that count is all you need to start."),
        ),
    ),
)

_CONTRACT = Exercise(
    YOU,
    (
        "AS 9S 6S 4S TH 3H AD QD 8D 3D KC TC 2C",
        "QS 8S 3S 2S QH 9H 7H 6H JD 9D 6D 7C 4C",
        "JS 5S AH 8H 4H 2H TD 5D 2D JC 9C 5C 3C",
        "KS TS 7S KH JH 5H KD 7D 4D AC QC 8C 6C",
    ),
    prelude="3 2 3 3 6D TD KD AD 3H 7H AH 5H 8H KH TH QH AC 2C 4C 5C "
    "6C KC 7C 9C TC 2S JC QC 3S 5S KS 6S 7S 9S QS JS",
    scores=(129, 140),
    steps=(
        Tell("We join a hand near its end, with five tricks to go."),
        Tell("The scoreboard shows that we bid 5 between us, and have won 3."),
        Tell("If we make our contract we score 10 a trick, which is 50."),
        Tell("If we fall short we are “set,” and lose 50 instead."),
        Others("9H 4H JH"),
        Task(
            "We need two more, and you have no hearts: win this one cheaply.",
            "4S",
            "That would lose a trick we need, so trump with a spade.",
            {"AS": "The 4 of spades wins this too, and then your ace can win another."},
        ),
        Tell("You win, and that makes 4."),
        Task(
            "Lead the one card that nothing can beat.",
            "AS",
            "A diamond could be beaten or trumped, but the ace of spades can’t.",
        ),
        Others("8S 2H TS"),
        Tell("You win our fifth, so the contract is made!"),
        Tell("Each trick beyond it is an overtrick, or “bag,” worth just 1 point."),
        Tell("Ten bags cost 100 points, and earlier hands have left us with 9."),
        Task(
            "So now we want to lose: lead the card least likely to win.",
            "3D",
            "That could win our tenth bag, so lead your lowest card.",
        ),
        Others("9D 5D 7D"),
        Tell("Earl takes it, and he’s welcome to it."),
        Others("JD 2D 4D"),
        Task(
            "Stay under Earl’s jack of diamonds.",
            "8D",
            "Your queen would win the tenth bag and cost us 100, so play the 8.",
        ),
        Tell("Earl wins again, and losing on purpose like that is called ducking."),
        Others("6H 3C 8C"),
        Task("Play your last card: it can’t win, since Earl led a heart.", "QD"),
        Tell("Earl takes the last, and we score 50 without a bag."),
        Tell("Make your contract first, and then keep an eye on the bags."),
    ),
)

_NIL_HANDS = (
    "4S 3S 2S QH 5H 3H 2H 4D 2D TC 8C 7C 3C",
    "JS 9S 6S 5S 6H TD 7D 6D 3D QC JC 9C 6C",
    "AS KS TS 7S KH 9H 8H 7H AD QD 5D KC 2C",
    "QS 8S AH JH TH 4H KD JD 9D 8D AC 5C 4C",
)
_GOING_NIL = (
    Exercise(
        YOU,
        _NIL_HANDS,
        prelude="3 5 3",
        steps=(
            Tell("With a hand this weak you can bid nil: a promise to win no tricks."),
            Tell("It earns 100 points, but costs 100 if you win even one."),
            Tell("You need few spades, all low, and low cards beneath any high one."),
            Task(
                "This hand has all that, so bid nil.",
                "0",
                "You’d struggle to win that many, and nil is worth 100.",
                {"1": "A bid of 1 earns only 10, and this hand can earn 100 with nil."},
            ),
            Tell("Good, now let’s skip ahead to the last five tricks."),
        ),
    ),
    Exercise(
        YOU,
        _NIL_HANDS,
        prelude="3 5 3 0 6H 7H AH 5H KD 4D 3D 5D AC 8C QC KC 4H 3H 7D KH "
        "QD 8D 2D TD 9H JH 2H 5S 6S 7S QS 4S 8S 2S JS TS",
        steps=(
            Tell("You haven’t won a trick yet, so keep it that way."),
            Others("6C 2C 5C"),
            Task(
                "Earl’s 6 of clubs is winning: stay under it.",
                "3C",
                "That beats the 6 and would break your nil, so go lower.",
            ),
            Tell("Earl takes it, and your nil is alive."),
            Others("JC 8H 4C"),
            Task(
                "Both your clubs lose to the jack: which is better to be rid of?",
                "TC",
                "That’s safe now, but the 10 is more likely to win a trick later.",
            ),
            Tell("Earl wins, and you played the highest card that still loses."),
            Others("6D AD 9D"),
            Task(
                "You have no diamonds, so throw away your most dangerous card.",
                "QH",
                "That’s safe now, but your queen is far more likely to win a trick.",
                {"S": "A spade would trump the trick and break your nil."},
            ),
            Tell("I win, and your queen can do no harm now."),
            Others("AS JD"),
            Task("I’ve led the ace of spades, so your spade can go safely under it.", "3S"),
            Others("9S"),
            Tell("I take that one too, and there’s one trick to go."),
            Others("KS TH"),
            Task("Play your last card.", "7C"),
            Others("9C"),
            Tell("Nil made: with my 5 tricks, we score 150!"),
            Tell("On a nil, always shed the highest card that still loses."),
        ),
    ),
)

_OTHERS_NILS = (
    Exercise(
        FRANK,
        (
            "KS 8S 6S 4S AH 7H 3H JD 9D 4D 3D 2D KC",
            "AS QS TS 9S 9H 5H AD 7D 5D AC QC 8C 6C",
            "5S 3S 2S QH 8H 6H 4H 8D JC 7C 5C 4C 2C",
            "JS 7S KH JH TH 2H KD QD TD 6D TC 9C 3C",
        ),
        prelude="3 4 0 4",
        steps=(
            Tell("This time I’ve bid nil, and your job is to “cover” me."),
            Task(
                "Lead your highest card, so that I can drop a high one under it.",
                "AH",
                "I might have to beat that, so lead your ace of hearts.",
                {"KC": "That’s a good one too, but your ace of hearts is higher still."},
            ),
            Others("5H QH 2H"),
            Tell("You win, and I’m rid of my queen of hearts."),
            Task(
                "Lead high again.",
                "KC",
                "A higher card gives me more room, so lead your king of clubs.",
            ),
            Others("AC JC 3C"),
            Tell("Earl takes it, but my jack of clubs went safely."),
            Others("5D 8D 6D"),
            Task(
                "Help! My 8 of diamonds is winning, so take the trick from me.",
                "9D JD",
                "That leaves my 8 on top and costs us 100, so play a higher diamond.",
            ),
            Tell("You take it, and that saves my nil."),
        ),
    ),
    Exercise(
        FRANK,
        (
            "QS 9S 5S KH TH 6H AD 7D 3D AC JC 3C 2C",
            "AS TS 6S AH QH JH 5H KD QD 6D KC TC 7C",
            "KS JS 8S 7S 8H JD TD 8D 5D 4D 2D QC 9C",
            "4S 3S 2S 9H 7H 4H 3H 2H 9D 8C 6C 5C 4C",
        ),
        prelude="3 5 3 0",
        steps=(
            Tell("In this hand Frank has bid nil, so we try to make him win a trick."),
            Task(
                "Lead one of your lowest cards, which he’ll find hard to get under.",
                "2C 3C",
                "Frank could well get under that, so lead your 2 of clubs.",
                {"3D": "Low is right, but your 2 of clubs is lower still."},
            ),
            Others("KC 9C 8C"),
            Tell("Earl takes it, covering Frank just as you covered me."),
            Others("6D 4D 9D"),
            Task(
                "Frank’s 9 of diamonds is winning: what now?",
                "3D 7D",
                "Your ace would rescue him, so stay under his 9.",
            ),
            Tell("Frank wins a trick, and that will cost his side 100!"),
            Tell("In a match we play hand after hand, until one side has 500 points."),
            Tell("A leader who can’t lose another trick calls TRAM: “the rest are mine.”"),
            Tell("You’re ready, and Hint is there whenever you want advice."),
        ),
    ),
)

COURSE = (
    LessonScript("tricks", "Tricks and following suit", (_TRICKS,)),
    LessonScript("trumps", "Trumps", (_TRUMPS,)),
    LessonScript("bidding", "Bidding", _BIDDING),
    LessonScript("contract", "Making the contract, and bags", (_CONTRACT,)),
    LessonScript("nil", "Going nil", _GOING_NIL),
    LessonScript("covering", "Covering and breaking a nil", _OTHERS_NILS),
)
