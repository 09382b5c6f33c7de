_id: SnglStarter00001
name: Gate Nine (Singularity starter)
flags:
  singularity-feedback:
    game: feedback
pages:
  - _id: SnglStartPage001
    name: Start here
    type: text
    sort: 100000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <p>A Singularity scenario for one to four players and about an hour.</p>

        <p>A storm tide will reach the port at midnight, and Gate Nine of the flood wall is stuck open. The smuggler
        @UUID[Actor.SnglNpc000000004]{Pike Lindqvist} wanted it open for his boats, and does not care what follows them
        in. @UUID[Actor.SnglNpc000000002]{Odalys Marsh} sold him the override key, and his stolen robot,
        @UUID[Actor.SnglNpc000000001]{Breakwater Unit 12}, now guards the gatehouse. The characters must find the cause,
        get a way in, and shut the gate.</p>

        <p>Keep a count of <strong>delays</strong>, starting at 0. It decides how much water gets in.</p>

        <h3>Set up</h3>

        <ol>

        <li><p>Give each player a character: @UUID[Actor.SnglPlayer000001]{Imke Okafor},
        @UUID[Actor.SnglPlayer000002]{Dacian Roe}, @UUID[Actor.SnglPlayer000003]{Wren Halloway} or
        @UUID[Actor.SnglPlayer000004]{Sunita Baptiste}. If the import did not ask, use the actor's Configure Ownership,
        then assign it in the player's User Configuration.</p></li>

        <li><p>In the Scenes sidebar, right-click <strong>The flood wall</strong> and activate it. It has no map, only
        tokens to select and target. To target one, point at it and press T.</p></li>

        <li><p>Read the indented quotations aloud, and keep the rest to yourself.</p></li>

        </ol>

        <h3>Using the links</h3>

        <p>Press <strong>Request</strong> beside a link to ask for that check. It goes to the tokens you have targeted
        or, with no target, to every player, so clear your targets between scenes. Click the link itself to roll for the
        token you have selected; do that for contests, attacks and your own cast.</p>

        <p>A character who lacks a skill rolls unskilled. Failure always moves the story on. Lines marked <em>New</em>
        teach a rule, and the rest is in
        @UUID[Compendium.singularity-feedback.feedback-rules.JournalEntry.SnglRules0000001]{the Singularity rules}.</p>

        <p>This scenario and its setting are our own, and model-made.</p>
  - _id: SnglStartPage002
    name: 1. The open gate
    type: text
    sort: 200000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>Rain comes sideways off the harbour. Along the wall, eleven gates show green and one shows red.
        The mind that runs the wall speaks in your ear: “Nine won't answer, and six thousand people are asleep behind
        it. You have until midnight.”</p></blockquote>

        <p>The voice is @UUID[Actor.SnglNpc000000003]{Tidewarden}. Let everyone introduce their character;
        @UUID[Actor.SnglPlayer000003]{Wren Halloway}, a Ghost, comes along in a drone. Then request [[/check Observation
        instinct vs I singularity]]{Search the walkway} from them all.</p>

        <p><em>New: each player presses <strong>Roll</strong> on your request. It throws a chain of d6s, each aiming at
        or under the last. Passes after the first raise the Function's level, opening failures lower it, and reaching
        the difficulty succeeds.</em></p>

        <ul>

        <li><p><strong>Anyone succeeds:</strong> they spot the gate's repair drone, wedged under a ladder with its
        aerial cut.</p></li>

        <li><p><strong>All fail:</strong> they find it after a long, wet search. Add a delay.</p></li>

        </ul>

        <p>One character can [[/check Robotics ingenuity vs II singularity]]{Wake the drone} or [[/check Netrunning
        ingenuity vs II singularity]]{Pull its log}.</p>

        <p><em>New: a Trait replaces an Adaptation's score within its speciality. Whenever one fits tonight, its player
        chooses it under <strong>Trait</strong> in the roll dialog.</em></p>

        <ul>

        <li><p><strong>Success:</strong> its last picture shows a woman in a yellow raincoat handing the gate's override
        key to a dock robot.</p></li>

        <li><p><strong>Failure:</strong> the same picture comes, one slow line at a time. Add a delay.</p></li>

        </ul>

        <p><em>New: a level under 0 is a critical failure. Tonight it also costs something small, such as a tool or a
        phone.</em></p>
  - _id: SnglStartPage003
    name: 2. The yellow raincoat
    type: text
    sort: 300000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The night market is packing up under the tram arches. Everyone here knows that raincoat, and
        nobody wants to be the one who says so.</p></blockquote>

        <p>One character can [[/check Street contacts interaction vs I singularity]]{Ask around}.</p>

        <p><em>New: a Resource is something you can call on, and rolls just like a Function.</em></p>

        <ul>

        <li><p><strong>Success:</strong> @UUID[Actor.SnglNpc000000002]{Odalys Marsh} is at the noodle counter, and has a
        brother in the Lower Quays. A promise to keep him safe is worth +1 below: type it as the <strong>House
        modifier</strong>.</p></li>

        <li><p><strong>Failure:</strong> they search stall by stall before they find
        @UUID[Actor.SnglNpc000000002]{Odalys Marsh}. Add a delay.</p></li>

        </ul>

        <blockquote><p>“I sold a key. Ten minutes, he said, and nobody would know. If I talk to you, who pays my
        rent?”</p></blockquote>

        <p>The speaker targets @UUID[Actor.SnglNpc000000002]{Odalys Marsh}, clicks a Function and ticks
        <strong>Opposed</strong>. Or select their token, target for them, and click [[/check Negotiation interaction
        opposed singularity]]{Talk her round}.</p>

        <p><em>New: in a contest you press <strong>Roll</strong> on the card to answer, with any Function. The higher
        level wins, and a tie is rolled again.</em></p>

        <ul>

        <li><p><strong>Win:</strong> she names @UUID[Actor.SnglNpc000000004]{Pike Lindqvist}, gives them the code to the
        gatehouse, and warns them about the robot.</p></li>

        <li><p><strong>Lose:</strong> no code. They must [[/check Athletics instinct vs II singularity]]{Climb the sea
        face}; add one delay if anyone fails.</p></li>

        </ul>
  - _id: SnglStartPage004
    name: 3. The gatehouse
    type: text
    sort: 400000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The floor hums with the weight of the sea. One lamp burns over the gate controls, and the key is
        not in its slot.</p></blockquote>

        <p>Clear your targets, and request [[/check Observation instinct vs II hidden singularity]]{Look into the
        shadows}.</p>

        <p><em>New: with a hidden difficulty, players see their dice but no verdict. Only you know who
        succeeded.</em></p>

        <ul>

        <li><p><strong>Anyone succeeds:</strong> they see @UUID[Actor.SnglNpc000000001]{Breakwater Unit 12} on the
        gantry, with the key clipped to its chest.</p></li>

        <li><p><strong>All fail:</strong> @UUID[Actor.SnglNpc000000001]{Breakwater Unit 12} gets one attack before the
        fight starts.</p></li>

        </ul>

        <p>Add the characters' tokens and @UUID[Actor.SnglNpc000000001]{Breakwater Unit 12} to the combat tracker, and
        roll initiative.</p>

        <p><em>New: initiative is an Instinct chain, and the highest goes first. On a turn, target someone and [[/check
        Firearms instinct vs II attack singularity]]{Shoot} or [[/check Close combat instinct attack opposed
        singularity]]{Fight hand to hand}. A miss does nothing.</em></p>

        <p><em>New: after a hit, press <strong>Roll hit location</strong>, then <strong>Record wound</strong>. There are
        no hit points: call a leg or arm a graze, and anything else serious. For a stray shot, use
        @UUID[RollTable.SnglHitLocation1]{the hit location table}.</em></p>

        <p><em>New: the victim then presses <strong>Shock check</strong>, an Instinct check. Name difficulty 0 for a
        graze and I for a serious wound. On a failure, set Shocked: they lose their next turn.</em></p>

        <p><em>New: for an [[/check Firearms instinct vs III attack singularity]]{Aimed shot}, choose a location under
        <strong>Aimed at</strong>. A success hits there, and an arm hit disarms the robot.</em></p>

        <ul>

        <li><p><strong>Win:</strong> the robot shuts down when shocked, disarmed or wounded twice, and the key is
        theirs.</p></li>

        <li><p><strong>Three rounds pass:</strong> it walks into the sea with the key. Add a delay.</p></li>

        </ul>
  - _id: SnglStartPage005
    name: 4. Midnight
    type: text
    sort: 500000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The first wave comes through the gate like a train. The motors cough, catch, and stall with a
        metre still to go.</p></blockquote>

        <p>Each character gets one try at one job. With the key, every try has a House modifier of +1.</p>

        <ul>

        <li><p>[[/check Netrunning ingenuity vs III singularity]]{Override the lock}</p></li>

        <li><p>[[/check Robotics ingenuity vs II singularity]]{Restart the motors}</p></li>

        <li><p>[[/check Athletics instinct vs II singularity]]{Haul on the hand crank}</p></li>

        <li><p>[[/check Medicine ingenuity vs I singularity]]{Patch up someone wounded}, who then gets a second
        try</p></li>

        </ul>

        <p>Each success removes a delay, and a failure changes nothing. Then read the ending.</p>

        <h3>No delays left</h3>

        <blockquote><p>The gate drops home, and the ninth light turns green. In the Lower Quays, nobody even
        wakes.</p></blockquote>

        <h3>Any delay left</h3>

        <blockquote><p>The gate shuts on a street already waist deep. Boats go from door to door until dawn. Everyone
        gets out, and by breakfast the market is full of cargo that nobody saw arrive.</p></blockquote>

        <p>Either way, the drone's picture is evidence. Ask the players whom they show it to, and you have your next
        session.</p>
