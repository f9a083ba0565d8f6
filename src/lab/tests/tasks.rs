use super::*;
use crate::game::Side;
use crate::quantum::generator;

fn goal(task: usize, step: usize) -> &'static Goal {
    TASKS[task - 1].steps[step].goal().unwrap()
}

#[test]
fn every_example_meets_its_goal_with_the_tiles_on_offer_and_no_part_of_it_does() {
    for task in TASKS.iter() {
        for (index, step) in task.steps.iter().enumerate() {
            let Some(goal) = step.goal() else { continue };
            let example = task.example(index, Patterns::only(1));
            assert!(step.takes(&example));
            let whole = example.tiles().len();
            for length in step.given.len()..=whole {
                let track = Track::new(task.lamps, &example.tiles()[..length]).unwrap();
                assert_eq!(goal.is_met_by(&track), length == whole, "{track}");
            }
        }
    }
}

#[test]
fn mark_and_amplify_act_in_the_open_before_a_mark_is_sealed() {
    let kinds = |task: &Task, step| {
        let example = task.example(step, Patterns::only(1));
        Vec::from_iter(example.tiles().iter().map(|tile| tile.kind()))
    };
    let steps = TASKS
        .iter()
        .flat_map(|task| (0..task.steps.len()).map(move |it| kinds(task, it)));
    let open = steps.take_while(|kinds| !kinds.contains(&TileKind::Sealed));
    let seen = Vec::from_iter(open.flatten());
    assert!(seen.contains(&TileKind::Mark) && seen.contains(&TileKind::Amplify));
}

#[test]
fn other_right_tracks_pass_and_near_misses_do_not() {
    for (task, step, tiles, passes) in [
        (1, 0, "x1 x1 x1", true),
        (1, 0, "x1 x1", false),
        (2, 0, "x1 h1", true),
        (4, 0, "z1 h1 z1 z1 z1 h1", true),
        (4, 0, "h1 h1 z1", false),
        (6, 0, "h2 h1", true),
        (7, 0, "h2 cx21", true),
        (7, 0, "h1 h2 cx12", false),
        (9, 0, "h1 h2 mark1 mark2 mark1", true),
        (9, 0, "h1 h2 mark1", false),
        (13, 0, "h1 cx12 cx21 h2", true),
        (13, 0, "h1 cx12 h1", false),
        (15, 0, "h1 h2 h3 mark1 mark2", true),
        (15, 1, "h1 h2 h3 mark1 mark2", false),
        (15, 1, "h1 h2 h3 mark0 mark1 mark2 mark4", true),
        (15, 1, "h1 cx12 cx13", false),
        (11, 0, "h1 h2 h3 mark0 mark7 amplify", true),
        (11, 0, "h1 h2 h3 mark0 amplify", false),
        (11, 1, "h1 h2 h3 mark0 mark1 mark2 mark3 amplify", true),
        (11, 1, "h1 h2 h3 mark0 mark1 mark2 amplify", false),
        (11, 1, "h1 h2 h3 mark0 mark0 amplify", false),
        (11, 1, "h1 h2 h3 mark0 amplify amplify", false),
    ] {
        let track = track(TASKS[task - 1].lamps, tiles);
        assert_eq!(goal(task, step).is_met_by(&track), passes, "{tiles}");
    }
}

#[test]
fn a_sealed_pattern_must_be_found_and_not_guessed() {
    let dark = Patterns::only(0);
    let lucky = Track::new(2, &[Tile::Sealed(dark)]).unwrap();
    assert_near(&[dark.chance(&Trace::of(&lucky).chances())], &[1.0]);
    assert!(!goal(9, 2).is_met_by(&lucky));

    let mut thrice = Track::new(2, &[Tile::Sealed(dark); 2]).unwrap();
    for &tile in track(2, "h1 h2").tiles() {
        thrice.push(tile).unwrap();
    }
    thrice.push(Tile::Sealed(dark)).unwrap();
    thrice.push(Tile::Amplify).unwrap();
    assert!(goal(10, 0).is_met_by(&thrice) && !goal(9, 2).is_met_by(&thrice));
}

#[test]
fn rounds_give_what_grovers_formula_says() {
    for marks in 1..=4 {
        let secret: Patterns = (1..=marks).collect();
        for rounds in 0..=3 {
            let angle = (marks as f64 / 8.0).sqrt().asin() * (2 * rounds + 1) as f64;
            let found = secret.chance(&Trace::of(&search(secret, rounds)).chances());
            assert_near(&[found], &[angle.sin().powi(2)]);
        }
    }
}

#[test]
fn the_predictions_have_the_answers_that_the_tasks_explain() {
    let mut answers = Vec::new();
    for task in TASKS.iter() {
        for (index, step) in task.steps.iter().enumerate() {
            let track = task.example(index, Patterns::only(1));
            let trace = Trace::of(&track);
            answers.extend(
                step.questions()
                    .iter()
                    .map(|each| each.answer(&track, &trace)),
            );
        }
    }
    let third_round = 169.0 / 512.0;
    assert_near(
        &answers,
        &[0.0, 0.5, 0.5, 0.5, 1.0, 0.5, 0.5, 1.0, third_round, 0.75],
    );
}

#[test]
fn coins_do_what_lamps_do_when_each_is_looked_at_after_every_spread() {
    for (tiles, looked) in [
        ("h1 cx12", "h1 look1 cx12"),
        ("h1 cx12 h1 h2", "h1 look1 cx12 h1 h2"),
        ("h1 z1 h1 x2", "h1 look1 z1 h1 x2"),
    ] {
        let coins = coins::chances(2, track(2, tiles).tiles());
        assert_near(&coins, &Trace::of(&track(2, looked)).chances());
    }
}

#[test]
fn a_poor_search_is_told_what_is_wrong_with_it() {
    let (one, three) = (Patterns::only(2), Patterns::from_iter([2, 3, 4]));
    for (marks, rounds, flaw) in [
        (three, 0, Some(Flaw::Shape)),
        (three, 1, None),
        (three, 2, Some(Flaw::TooManyRounds)),
        (one, 1, Some(Flaw::TooFewRounds)),
        (one, 2, None),
        (one, 3, Some(Flaw::TooManyRounds)),
    ] {
        assert_eq!(Flaw::of(&search(marks, rounds)), flaw, "{marks:?} {rounds}");
    }
    let unspread = Track::new(3, &[Tile::Sealed(one), Tile::Amplify]).unwrap();
    assert_eq!(Flaw::of(&unspread), Some(Flaw::Shape));
}

#[test]
fn good_tracks_win_the_duel_and_each_of_their_misses_is_bad_luck() {
    let mut generator = generator(Some(3));
    let (mut misses, mut mark_counts) = (0, Vec::new());
    for _ in 0..40 {
        let mut duel = Duel::default();
        while duel.game().winner().is_none() {
            let (marked, before) = (duel.marked(), duel.game().position().clone());
            mark_counts.push(marked.count());
            let track = search(marked, if marked.count() == 1 { 2 } else { 1 });
            let shot = duel.play(&track, Trace::of(&track).measure(&mut generator));
            assert_eq!(duel.game().position() == &before, shot == Shot::NoRow);
            duel.answer();
            if let Shot::Miss {
                played,
                was_bad_luck,
                ..
            } = shot
            {
                assert!(was_bad_luck && played.take == 1);
                misses += 1;
                duel.retry();
                assert_eq!(duel.game().position(), &before);
            }
        }
        assert_eq!(duel.game().winner(), Some(Side::Player));
    }
    assert!(misses > 0 && mark_counts.contains(&1) && mark_counts.contains(&3));
    assert!(mark_counts.iter().all(|count| [1, 3].contains(count)));
}

#[test]
fn a_bad_track_is_called_one() {
    let mut duel = Duel::default();
    assert_eq!(duel.play(&track(3, ""), 0), Shot::Never);
    let overshot = search(duel.marked(), 2);
    assert_eq!(duel.play(&overshot, 6), Shot::NoRow);
    let Shot::Miss {
        chance,
        was_bad_luck: false,
        ..
    } = duel.play(&overshot, 1)
    else {
        panic!("row 1 of 2,3,3,3 holds no winning move");
    };
    assert_near(&[chance], &[3.0 / 128.0]);
}
