_id: CompStarter00001
name: The Last Well (Composed starter)
flags:
  singularity-feedback:
    game: composed
pages:
  - _id: CompStartPage001
    name: Start here
    type: text
    sort: 100000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <p>A Composed scenario for one to four players and about an hour.</p>

        <p>The characters crew a sand-yacht in a caravan crossing the salt desert. A squall breaks their mast and leaves
        them behind. @UUID[Actor.CompNpc000000002]{Mother Sefa}, who keeps the last well, has the fittings to mend it,
        and @UUID[Actor.CompNpc000000001]{Korr the Wrecker} preys on stragglers. They must catch the caravan at the
        beacon.</p>

        <p>They have <strong>3 casks</strong> of water. Cross them off as the scenes say; at 0, set the Disadvantage
        status on everyone.</p>

        <h3>Set up</h3>

        <ol>

        <li><p>Give each player a character: @UUID[Actor.CompPlayer000001]{Zahra Venn},
        @UUID[Actor.CompPlayer000002]{Bram Oxley}, @UUID[Actor.CompPlayer000003]{Nilou Tesh} or
        @UUID[Actor.CompPlayer000004]{Idris Calloun}. If the import did not ask, use the actor's Configure Ownership,
        then assign it in the player's User Configuration.</p></li>

        <li><p>In the Scenes sidebar, right-click <strong>The salt pan</strong> and activate it. It has no map, only
        tokens to select and target. To target one, point at it and press T.</p></li>

        <li><p>Read the indented quotations aloud, and keep the rest to yourself.</p></li>

        </ol>

        <h3>Using the links</h3>

        <p>Press <strong>Request</strong> beside a link to ask for that check. It goes to the tokens you have targeted
        or, with no target, to every player, so clear your targets between scenes. Click the link itself to roll for the
        token you have selected; do that for contests, attacks and your own cast.</p>

        <p>A character who lacks a skill rolls unskilled. Failure always moves the story on. Lines marked <em>New</em>
        teach a rule, and the rest is in
        @UUID[Compendium.singularity-feedback.composed-rules.JournalEntry.CompRules0000001]{the Composed rules}.</p>

        <p>This scenario and its setting are our own, and model-made.</p>
  - _id: CompStartPage002
    name: 1. The squall
    type: text
    sort: 200000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>Twelve sails run east over salt as flat and white as a plate. Today it is your turn at the back.
        Flags go up ahead: we camp at the beacon, and we wait for nobody.</p></blockquote>

        <p>Let everyone introduce their character. Then select the pilot's token (@UUID[Actor.CompPlayer000001]{Zahra
        Venn}, if she is in play), click [[/check Sailing agility composed]]{Hold the course}, and set
        <strong>Resolution</strong> to Automatic.</p>

        <p><em>New: you pick one of four resolutions for each action. Automatic throws no dice: you declare the result,
        here a success.</em></p>

        <p>Request [[/check Awareness perception vs 5 passive composed]]{Notice the horizon}.</p>

        <p><em>New: Passive throws no dice either. It compares attribute + skill with the target, and whispers you the
        answer.</em></p>

        <blockquote><p>The horizon turns the colour of a bruise. Then the salt gets up and comes at
        you.</p></blockquote>

        <p>Target the pilot, and request [[/check Sailing agility vs demanding composed]]{Ride the squall}. If anyone
        noticed it coming, request [[/check Sailing agility vs demanding adv composed]]{Ride it with warning}
        instead.</p>

        <p><em>New: the player presses <strong>Roll</strong> on your request. Basic is 1d10 + attribute + skill, at or
        over the target. Advantage throws two d10s and keeps the higher.</em></p>

        <ul>

        <li><p><strong>Success:</strong> the yacht stays upright, though the mast splits at the last gust.</p></li>

        <li><p><strong>Failure:</strong> it rolls over, and the mast snaps. Lose a cask.</p></li>

        </ul>
  - _id: CompStartPage003
    name: 2. The well
    type: text
    sort: 300000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>When the air clears, the caravan is gone. A mile off, an awning flaps over a well, fenced with
        the ribs of old hulls. “Mast bands and water?” says its keeper. “That depends how much I like
        you.”</p></blockquote>

        <p>This is @UUID[Actor.CompNpc000000002]{Mother Sefa}. The speaker targets that token, clicks a skill and ticks
        <strong>Opposed</strong>. Or select their token, target for them, and click [[/check Haggling presence opposed
        composed]]{Bargain}.</p>

        <p><em>New: in a contest you press <strong>Roll</strong> on the card to answer, with any skill. The higher total
        wins, and a tie is a stalemate.</em></p>

        <ul>

        <li><p><strong>Win:</strong> they get the bands and two casks, and she asks them to watch for her runaway
        grandson.</p></li>

        <li><p><strong>Stalemate:</strong> they get the bands and one cask.</p></li>

        <li><p><strong>Lose:</strong> the bands alone take all their silver.</p></li>

        </ul>

        <p>Someone may instead [[/check Stealth agility vs demanding composed]]{Help themselves}. Success brings the
        bands and two casks; on a failure they are caught, and lose as above.</p>
  - _id: CompStartPage004
    name: 3. Mend the mast
    type: text
    sort: 400000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The sun stands overhead, and the tools are too hot to hold. Somewhere out in the glare, a
        spyglass flashes.</p></blockquote>

        <p>Open @UUID[Item.CompProject00001]{Mend the mast}; players find it in the Items sidebar. In each shift, every
        character may press <strong>Work on it</strong> once, or you can request [[/check Carpentry vs standard effect
        composed]]{Work a shift}.</p>

        <p><em>New: in Basic + Effect, a success also throws an Effect die. Press the card's Apply button to take it off
        the project's Labor.</em></p>

        <p><em>New: equipped gear joins a roll by itself, and stowed gear gives nothing. Have everyone look at their
        Gear tab first.</em></p>

        <p>If they think to rig some shade and to use the new bands, each is worth +2: request [[/check Carpentry vs
        standard effect +2 +2 composed]]{Work with shade and bands}.</p>

        <p><em>New: like modifiers do not stack. Two +2s make +2, and the card strikes one out.</em></p>

        <ul>

        <li><p><strong>Success:</strong> apply the Effect. At 0 Labor the mast is up.</p></li>

        <li><p><strong>Failure:</strong> no progress. Each shift after the first costs a cask; after the third, a jury
        rig will have to do.</p></li>

        </ul>
  - _id: CompStartPage005
    name: 4. The black sail
    type: text
    sort: 500000
    title:
      show: true
      level: 1
    text:
      format: 1
      content: >-
        <blockquote><p>The beacon shows at dusk, with the caravan's lamps around it. Then a black sail slides up
        alongside, and a grapnel bites your rail.</p></blockquote>

        <p>@UUID[Actor.CompNpc000000001]{Korr the Wrecker} leaps aboard, after the water. Add that token and the
        characters' to the combat tracker, and roll initiative: 1d10 + Agility, highest first. On a turn, target someone
        and [[/check Blades agility vs demanding effect composed]]{Strike} or [[/check Archery perception vs demanding
        effect composed]]{Shoot}. A miss does nothing.</p>

        <p><em>New: an attack's Effect comes off the victim's Guard. Target the victim yourself, and press <strong>Apply
        to targets</strong>. Here, anyone at 0 Guard is out of the fight.</em></p>

        <p>The pilot may instead [[/check Sailing agility vs demanding composed]]{Swing the boom}. On a success, set the
        Disadvantage status on @UUID[Actor.CompNpc000000001]{Korr the Wrecker} for a round: two d10s, keeping the
        lower.</p>

        <ul>

        <li><p><strong>The raider reaches 0 Guard:</strong> over the side, and the black sail turns back.</p></li>

        <li><p><strong>Three rounds pass:</strong> the raider escapes with two casks.</p></li>

        </ul>

        <p>With four players, add @UUID[Actor.CompNpc000000003]{Wrecker's lookout}, who shoots from the other deck and
        is the well-keeper's grandson. If you have time to spare, the chase wakes the
        @UUID[Actor.CompNpc000000004]{Crust lurker}.</p>

        <p>Afterwards, select the tokens and run @UUID[Macro.MacroGuard000001]{Restore Guard}. Then read the ending.</p>

        <h3>Any cask left</h3>

        <blockquote><p>You coast in among the lamps with water to spare. The caravan master looks your mast up and down.
        “Tomorrow,” she says, “you sail in front.”</p></blockquote>

        <h3>No casks left</h3>

        <blockquote><p>You arrive too dry to speak. The caravan shares its water, and writes down every cup. You owe
        them a favour, and the master already has one in mind.</p></blockquote>
