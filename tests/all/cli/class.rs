//! `class` reads hand-in codes, and `lab` refuses a bad set before any window opens.

use super::User;

const CODE: &str = include_str!("../../samples/class/code.txt");

#[test]
fn codes_in_files_and_on_standard_input_become_one_table() {
    let user = User::new();
    user.write(
        "mail.txt",
        format!("Hello,\r\n{CODE}\r\nand again {}", &CODE[..60]),
    );
    let table = user.type_in("class mail.txt -", CODE.to_lowercase());
    assert_eq!(table.status, Some(0));
    for warning in [
        "mail.txt: Line 4",
        "seems to be from Zoë 李",
        "counted once: Zoë 李",
    ] {
        assert!(table.err.contains(warning), "{}", table.err);
    }
    table.says(&[
        "1 pupil",
        "1. Task 3 2. Table 31 3. Prediction 4. Build",
        "Zoë 李 ✗ 0%/✓ … ? (5) ✗ 100% ✓ 1 of 4",
        "Understood by 0 of 1 0 of 1 0 of 1 1 of 1",
        "The true chance is 50%, and 0 of 1 guessed close",
        "0% 1 █",
        "50% 0 the truth",
    ]);
    user.type_in("class - --csv --no-names", CODE).ok().says(&[
        "name,task,solved,first_guess,right,hints,",
        "\n1,3,true,0,false,0,",
        "\n1,table31,false,,false,2,",
    ]);
}

#[test]
fn with_nothing_to_count_it_says_why() {
    let user = User::new();
    user.type_in("class -", "hello")
        .fails(2, &["no whole hand-in code"]);
    user.type_in("class - --tasks 3,5", CODE)
        .fails(2, &["no code is from the set"]);
    user.run("class absent.csv")
        .fails(2, &["cannot read absent.csv"]);
}

#[test]
fn the_teachers_pages_give_commands_unless_they_are_given_a_site() {
    let user = User::new();
    for (site, step) in [
        ("", "<code>nimatron lab --task 3</code>"),
        (
            "--site https://school.example/",
            "\"https://school.example/?mode=lab&amp;task=3&amp;language=de\"",
        ),
        (
            "--site school.example/nim/index.html?table=1",
            "\"https://school.example/nim/?mode=lab&amp;task=3&amp;",
        ),
        ("--site ../../", "\"../../?mode=lab&amp;task=3&amp;"),
    ] {
        user.run(&format!("class --pages out {site}")).ok();
        let page = std::fs::read_to_string(user.path("out/de/index.html")).unwrap();
        assert!(page.contains(step), "{step}");
    }
    user.run("class --pages out --site school")
        .fails(2, &["give a web address"]);
}

#[test]
#[cfg(feature = "gui")]
fn a_bad_set_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--tasks 3,99", "no task 99"),
        ("--tasks build_50-50_x", "no track of the allowed tiles"),
        ("--tiles h1 --ask 2", "more lamps"),
        ("--tiles h1 --ask is01", "more lamps"),
        ("--tasks ask_2_is001_h1", "more lamps"),
        ("--tasks ask_2_is1_h1", "is1 needs a 0 or a 1 for each lamp"),
        ("--tasks ask_2_is+1_h1", "cannot be asked"),
        ("--tiles h1 --tasks 3", "only with a question"),
        ("--name Ana", "goes with a set"),
        (
            &format!("--tasks 3 --name {}", "a".repeat(41)),
            "limit is 40",
        ),
        (
            &format!("--tiles h1 --ask 1 --prompt {}", "a".repeat(301)),
            "limit is 300",
        ),
    ] {
        super::run(&format!("lab {options}")).fails(2, &[cause]);
    }
}
