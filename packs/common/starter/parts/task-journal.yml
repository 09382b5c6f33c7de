_id: TaskStarter00001
name: Overdue on Corrie Ridge (Task starter)
flags:
  singularity-feedback:
    game: task
pages:
  - _id: TaskStartPage001
    name: Start here
    type: text
    sort: 100000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <p>A Task scenario for one to four players and about an hour.</p>

        <p>The skier @UUID[Actor.TaskNpc000000003]{Callum Pryce} has not come down from Corrie Ridge, and a storm is due
        tonight. He filmed the poacher @UUID[Actor.TaskNpc000000001]{Rudi Gasser} at work, fled, and fell into a gully.
        The hut warden @UUID[Actor.TaskNpc000000002]{Hedwig Amsler} saw which way he went. The characters are the
        mountain rescue team on call.</p>

        <p>The storm is <strong>4 hours</strong> away. Cross off hours as the scenes say; at 0 it breaks, and everyone
        is Under stress from then on.</p>

        <h3>Set up</h3>

        <ol>

        <li><p>Give each player a character: @UUID[Actor.TaskPlayer000001]{Marit Solheim},
        @UUID[Actor.TaskPlayer000002]{Teo Brandner}, @UUID[Actor.TaskPlayer000003]{Anjali Rao} or
        @UUID[Actor.TaskPlayer000004]{Joss Keller}. If the import did not ask, use the actor's Configure Ownership, then
        assign it in the player's User Configuration.</p></li>

        <li><p>In the Scenes sidebar, right-click <strong>Corrie Ridge</strong> and activate it. It has no map, only
        tokens to select and target. To target one, point at it and press T.</p></li>

        <li><p>Read the indented quotations aloud, and keep the rest to yourself.</p></li>

        </ol>

        <h3>Using the links</h3>

        <p>Press <strong>Request</strong> beside a link to ask for that check. It goes to the tokens you have targeted
        or, with no target, to every player, so clear your targets between scenes. Click the link itself to roll for the
        token you have selected; do that for contests, attacks and your own cast.</p>

        <p>A character who lacks a skill rolls unskilled. Failure always moves the story on. Lines marked <em>New</em>
        teach a rule, and the rest is in
        @UUID[Compendium.singularity-feedback.task-rules.JournalEntry.TaskRules0000001]{the Task rules}.</p>

        <p>This scenario and its setting are our own, and model-made.</p>
  - _id: TaskStartPage002
    name: 1. The call-out
    type: text
    sort: 200000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The pagers go at ten past three. One skier, red jacket, due back at noon. Above the rescue post,
        the ridge is already fading into cloud.</p></blockquote>

        <p>Let everyone introduce their character. Then request [[/check intellect vs unconscious task]]{Pack the usual
        kit}.</p>

        <p><em>New: an Unconscious task is so familiar that it succeeds without a roll.</em></p>

        <p>The team's truck will not start. Target one character's token (@UUID[Actor.TaskPlayer000002]{Teo Brandner} is
        the mechanic), and request [[/check Mechanics intellect vs average task]]{Get it running}.</p>

        <p><em>New: the player presses <strong>Roll</strong> on your request. A check is 1d10 + attribute bonus + skill
        bonus, and succeeds at or over the target.</em></p>

        <p><em>New: the card grades the margin, from Complete Disaster to Work of Genius. Describe the result to
        match.</em></p>

        <ul>

        <li><p><strong>Success:</strong> they drive to the road's end. With Brilliant or better, gain an hour.</p></li>

        <li><p><strong>Failure:</strong> they walk. Lose an hour, or two with a Fiasco or worse.</p></li>

        </ul>
  - _id: TaskStartPage003
    name: 2. The road's end
    type: text
    sort: 300000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>A chained gate, a lit window, and someone in the doorway with folded arms. “If you've come to
        evacuate me again, you can go round.”</p></blockquote>

        <p>This is @UUID[Actor.TaskNpc000000002]{Hedwig Amsler}. The speaker targets that token, clicks a skill and
        ticks <strong>Opposed</strong>. Or select their token, target for them, and click [[/check Persuasion presence
        opposed task]]{Talk your way through}.</p>

        <p><em>New: in a contest you press <strong>Roll</strong> on the card to answer, with any skill. The higher total
        wins. A tie is a stalemate, and is not rolled again.</em></p>

        <ul>

        <li><p><strong>Win:</strong> the gate opens, and they learn that he took the north path. Skip the
        search.</p></li>

        <li><p><strong>Stalemate:</strong> the gate opens, but not a word is said. They must search.</p></li>

        <li><p><strong>Lose:</strong> they go round, lose an hour, and must search.</p></li>

        </ul>

        <p>To search, one character can [[/check Tracking perception vs challenging task]]{Find his trail} or [[/check
        Navigation intellect vs challenging task]]{Work out his route}.</p>

        <p><em>New: modifiers are boxes in the roll dialog, and add up. Offer <strong>Extra time</strong> at +4 for an
        hour, or <strong>Rushed</strong> at −4 to gain one.</em></p>

        <ul>

        <li><p><strong>Success:</strong> ski tracks lead north, with boot prints running after them.</p></li>

        <li><p><strong>Failure:</strong> they find the same tracks after a wrong turn. Lose an hour.</p></li>

        </ul>
  - _id: TaskStartPage004
    name: 3. The north path
    type: text
    sort: 400000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>A red glove lies on the snow. Far below, a whistle blows six times and stops. Between you and the
        gully, a man is dragging a dead deer behind a boulder.</p></blockquote>

        <p>It is @UUID[Actor.TaskNpc000000001]{Rudi Gasser}, who wants no more witnesses. Clear your targets, and
        request [[/check Stealth agility vs simple hidden task]]{Slip past}.</p>

        <p><em>New: with a hidden difficulty, players see their total but no verdict. Only you know who
        succeeded.</em></p>

        <ul>

        <li><p><strong>Half or more succeed:</strong> the team gets by unnoticed.</p></li>

        <li><p><strong>Otherwise:</strong> lose an hour. He comes out swinging. Add his token and the team's to the
        combat tracker, and roll initiative.</p></li>

        </ul>

        <p><em>New: initiative is 1d10 + Agility's bonus, highest first. On his turn, select him, target someone and
        [[/check Brawling strength opposed task]]{Throw a punch}. On theirs, characters can target him and [[/check
        Persuasion presence opposed task]]{Talk him down}.</em></p>

        <p><em>New: Task has statuses instead of hit points. Set one on the token or the sheet's Effects tab, and it
        joins every roll. Whoever he swings at is Being attacked (−3) until the fight ends; if they lose, they are also
        Physically impaired (−2) for the night.</em></p>

        <p>A stalemate changes nothing. Once he has lost two contests, he gives up and helps: gain an hour. Otherwise he
        runs after the second round.</p>
  - _id: TaskStartPage005
    name: 4. The gully
    type: text
    sort: 500000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>He is on a ledge twenty metres down, one leg bent the wrong way. He has stopped shivering. “I'm
        fine,” he calls. “I'm just going to have a little sleep.”</p></blockquote>

        <p>Whoever goes down must [[/check Climbing agility vs challenging task]]{Reach the ledge}.</p>

        <ul>

        <li><p><strong>Success:</strong> they land beside him.</p></li>

        <li><p><strong>Failure:</strong> they get there, but lose an hour. With a Fiasco or worse, they are also
        Physically impaired.</p></li>

        </ul>

        <p>Then they, or a medic lowered after them, [[/check First aid intellect vs challenging under stress
        task]]{Splint and warm him}. The link ticks Under stress (−1), and equipped gear joins by itself.</p>

        <ul>

        <li><p><strong>Success:</strong> he is awake, and complaining.</p></li>

        <li><p><strong>Failure:</strong> he is stable, but must be moved gently. Lose an hour.</p></li>

        </ul>

        <p>Last, clear your targets and request [[/check Climbing strength vs average task]]{Haul the stretcher} from
        everyone. Lose an hour unless half or more succeed. Then read the ending. If you have time to spare, the bear
        @UUID[Actor.TaskNpc000000004]{Old Notch} finds the deer just as they carry him past it.</p>

        <h3>An hour or more left</h3>

        <blockquote><p>The first flakes fall as the ambulance doors close. Back at the road's end, someone has left the
        gate open, and a flask of tea on the post.</p></blockquote>

        <h3>No hours left</h3>

        <blockquote><p>You sit out the storm in a shelter the size of a table, taking turns to keep him talking. The
        helicopter comes at dawn. He will limp for a year, and apply to join the team in two.</p></blockquote>
