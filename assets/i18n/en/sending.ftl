### Sending levels, updating a pack, and hearing back

and-more = and { $count } more

## A card's verdict

badge-checking = Checking…
badge-winnable = Winnable
badge-impossible = Impossible
badge-unproven = Unproven
badge-no-goal = No goal
badge-yours = Yours
badge-all-winnable = All winnable
badge-first-winnable = First { $count } winnable
badge-some-broken = { $count } broken
badge-some-impossible = { $count } impossible
badge-some-unproven = { $count } unproven

## Before sharing

review-checking = Checking that it can be won…
review-skip = Don't wait
review-title = Share it anyway?
review-not-yet = Not yet
review-winnable = { $levels ->
        [one] It can be won.
       *[other] Every level can be won.
    }
review-impossible = “{ $name }” is impossible: { $reason }.
review-no-goal = “{ $name }” has no goal, so it can only be lost.
review-unproven = “{ $name }” is unproven. Winning it yourself would prove it.
review-broken = { $name } is broken, and is left out: { $reason }.
share-signed = Signed: { $name }
share-unsigned = Your game goes with no name.
share-add-name = Add my name
share-change-name = Change
share-name-title = Your name
share-name-advice = It goes only with games that you played. Leave it empty to send none.

## A pack that comes again

share-writing = Writing the pack…
share-there-already = { $name } is in My levels already
update-same = This pack is in My levels already.
update-revised = A new version of “{ $name }”, which you have
update-earlier = An earlier version of “{ $name }” than the one that you have
update-lookalike = This looks like “{ $name }”, which you have, but it may be another pack.
update-own-pack = Another version of your own pack “{ $name }”, which stays as it is
update-promise = Levels that play the same keep their stars. Your own edits stay, and it can be undone.
update-button = Update
update-go-back = Go back to this version
update-anyway = Update mine from it
update-separately = Add as a separate pack
update-undo = Undo the update
update-done = { $name } is updated
update-undone = The update is undone
update-question-title = Did you change any of these?
update-question = An older baem added this pack, and kept no note of your edits. Tick what you have changed or made, and it stays beside the new levels.
change-added = “{ $name }” is new
change-removed = “{ $name }” is taken out
change-play = “{ $name }” plays differently now
change-par = “{ $name }” has a new par: { $par }
change-details = “{ $name }” has new details
change-beside-own = “{ $name }” has changed, and comes beside your own version
change-order = The levels are in a new order
change-title = The pack is now called “{ $title }”
change-author = The pack is now by { $author }
change-no-author = The pack no longer names its author

## A solution

received-solved = Solved in { $cost }
received-solved-open = Solved in { $cost }: can you beat it?
received-solved-best = Solved in { $cost }, the fewest that can be. Can you match it?
received-player = Played by { $name }
reply-named = { $name } solved your level in { $cost }
reply-unnamed = Your level was solved in { $cost }
reply-their-route = Their route
reply-your-route = Your route
reply-figures = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
reply-same-way = It is your own route, turn for turn.
reply-better = It beats your route by { $difference }.
reply-other-way = It is as good as your route, by another way.
reply-worse = It goes another way than your route, and takes { $difference } more.
reply-skips = It never touches { $things } that your route uses.
reply-other-order = It eats the apples in another order.
reply-best = No route is better.
reply-old-wins = Your level has changed since, and this route still wins it.
reply-old-fails = Your level has changed since, and this route no longer wins it.
reply-watch = Watch it
reply-take-par = Make { $cost } the par
reply-undo-par = Undo the new par
reply-par-taken = Saved the level with its new par
reply-par-back = The level has its old par again
