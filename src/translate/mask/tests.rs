use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

#[test]
fn values_leave_and_language_stays() {
    for (prose, text, values) in [
        ("Open for 5 minutes.", "Open for {0} minutes.", "5"),
        ("Down -3.5% to $1,234.50, 2-3 times", "Down {0}% to ${1}, {2} times", "-3.5|1,234.50|2-3"),
        ("A 5-minute stop on the 3rd floor", "A {0}-minute stop on the {1}rd floor", "5|3"),
        (
            "See https://example.com/a?b=1, or ann@example.com.",
            "See {0}, or {1}.",
            "https://example.com/a?b=1|ann@example.com",
        ),
        (
            "light.kitchen and back_door at 2027-01-04T10:00:00+02:00",
            "{0} and {1} at {2}",
            "light.kitchen|back_door|2027-01-04T10:00:00+02:00",
        ),
        (
            "Job 9f1c-77ab on 10.0.0.1:80 filled /var/log",
            "Job {0} on {1} filled {2}",
            "9f1c-77ab|10.0.0.1:80|/var/log",
        ),
        (
            "Hi %s, %(n)d of {count} {{ x }} {0} }",
            "Hi {0}, {1} of {2} {3} {4} {5}",
            "%s|%(n)d|{count}|{{ x }}|{0}|}",
        ),
        ("Run `make all` <b>now</b>", "Run {0} {1}now{2}", "`make all`|<b>|</b>"),
        ("A 5-Minute Walk, a 3-to-5-day wait", "A {0}-Minute Walk, a {1}-to-{2}-day wait", "5|3|5"),
        ("COVID-19-related in the mid-2020s", "COVID-{0}-related in the mid-{1}", "19|2020s"),
        ("Top-10, 1-in-5, 10-15-minute", "Top-{0}, {1}-in-{2}, {3}-minute", "10|1|5|10-15"),
        ("A 3-bed 2nd-floor -5-degree flat", "A {0}-bed {1}nd-floor {2}-degree flat", "3|2|-5"),
        ("Job 123e4567-abcd-12d3 on my-pi4.local", "Job {0} on {1}", "123e4567-abcd-12d3|my-pi4.local"),
        ("Sold 1 000 000 for -1\u{a0}234,50", "Sold {0} for {1}", "1 000 000|-1\u{a0}234,50"),
        ("In 2027 100 got 5 100-gram bars", "In {0} {1} got {2} {3}-gram bars", "2027|100|5|100"),
        ("```sh\nget http://a.b `c`\n```\nRun it", "{0}\nRun it", "```sh\nget http://a.b `c`\n```"),
        (
            r"In /Users/ann/Secret or C:\Users\ann\tax.",
            "In {0} or {1}.",
            r"/Users/ann/Secret|C:\Users\ann\tax",
        ),
        ("Tell @ann of AA:BB:CC:DD:EE:FF", "Tell {0} of {1}", "@ann|AA:BB:CC:DD:EE:FF"),
        ("CO₂ is ２１．５ and PIN ٤٣٢١.", "CO₂ is {0} and PIN {1}.", "２１．５|٤٣٢١"),
        ("ドアが5分間開いていました", "ドアが{0}分間開いていました", "5"),
        (
            "Well-known, e.g. and/or a < b > c.It's % sure",
            "Well-known, e.g. and/or a < b > c.It's % sure",
            "",
        ),
    ] {
        let masked = Masked::new(prose);
        assert_eq!((masked.text.as_str(), masked.values.join("|").as_str()), (text, values));
    }
}

#[test]
fn numbers_are_read_in_either_convention() {
    for (value, number) in [
        ("-21", "21"),
        ("1,234.50", "1234.50"),
        ("1,5", "1.5"),
        ("1 234,500", "1234.500"),
        ("２１．５", "21.5"),
        ("1,000", "1000"),
        ("1.234.567", "1234567"),
        ("0.125", "0.125"),
    ] {
        assert_eq!(as_number(value).unwrap(), number);
    }
    for value in ["1.2.3", "10.0.0.1", "2-3", "10km", "-"] {
        assert_eq!(as_number(value), None, "{value}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 5000, ..ProptestConfig::default() })]

    #[test]
    fn restoring_gives_every_byte_back_and_no_digit_leaves(prose in r"([as01５ї語 \\{}%()<>`_.,:/=@$+\n-]|http://|```| 000|st){0,24}") {
        let masked = Masked::new(&prose);
        prop_assert_eq!(masked.restore(&masked.text), prose);
        prop_assert!(!without_placeholders(&masked.text).contains(['0', '1', '５', '{', '}']), "{masked:?}");
    }
}
