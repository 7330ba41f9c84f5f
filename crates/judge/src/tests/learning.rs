//! The statements and the editorials, in both languages.

use gridmend_messages::Language;

use super::*;

/// Whether a text has a word of English outside backticks.
fn has_english(text: &str) -> bool {
    let prose = text.split('`').step_by(2);
    prose
        .flat_map(|part| part.split(|mark: char| !mark.is_ascii_lowercase()))
        .any(|word| word.len() > 1)
}

#[test]
fn every_problem_is_told_in_full_in_both_languages() {
    for (problem, language) in
        Problem::all().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let wording = Wording::new(language);
        let (statement, lessons) = (
            problem.statement(Scope::Stated, wording),
            problem.editorial(wording),
        );
        let sample = statement.sample_input.as_bytes();
        assert_eq!(problem.validate(sample, Scope::Stated), Ok(()));
        assert_eq!(
            problem.drawings(sample, wording).map(|all| all.is_empty()),
            Ok(false)
        );
        assert_eq!(lessons.iter().filter_map(|it| it.example).count(), 1);
        let mut texts = vec![
            statement.title,
            statement.teaches,
            problem.explain(sample, wording).unwrap(),
        ];
        texts.extend(statement.sections.into_iter().flat_map(|it| it.paragraphs));
        for lesson in lessons {
            assert!(!lesson.paragraphs.is_empty() && !lesson.title.contains('\n'));
            texts.extend(lesson.paragraphs.into_iter().chain([lesson.title]));
        }
        for text in texts {
            assert_eq!(
                has_english(&text),
                language == Language::English,
                "{problem:?}: {text}"
            );
            assert!(
                !text.is_empty() && !text.contains('{'),
                "{problem:?}: {text}"
            );
        }
    }
}

#[test]
fn the_ladder_leads_through_every_problem() {
    let climbed = std::iter::successors(Some(problem("10472")), |it| it.next());
    assert!(
        climbed
            .map(Problem::name)
            .eq(Problem::all().map(|it| problem(it.number()).name()))
    );
}
