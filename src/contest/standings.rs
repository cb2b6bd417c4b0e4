//! Wins, draws and losses, and the Elo ratings that they imply.

use std::fmt;

/// Standard deviations either side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

pub struct Standings(Vec<Record>);

#[derive(Default)]
struct Record {
    name: String,
    wins: u32,
    draws: u32,
    losses: u32,
    /// A game is worth one point, split between its winners, or between all if nobody wins.
    points: f64,
}

impl Standings {
    pub fn new(names: Vec<String>) -> Standings {
        Standings(names.into_iter().map(|name| Record { name, ..Record::default() }).collect())
    }

    /// Counts a game, given whether each player won. A shared win is a draw for those who share it.
    pub fn add(&mut self, have_won: &[bool]) {
        let winners = have_won.iter().filter(|&&has_won| has_won).count();
        let sharers = if winners == 0 { have_won.len() } else { winners };
        for (record, &has_won) in self.0.iter_mut().zip(have_won) {
            if has_won || winners == 0 {
                *if sharers == 1 { &mut record.wins } else { &mut record.draws } += 1;
                record.points += 1.0 / sharers as f64;
            } else {
                record.losses += 1;
            }
        }
    }
}

/// Wilson's interval, which unlike the normal one stays honest when every game goes one way.
fn interval(score: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
    [-reach, reach].map(|reach| (score + pull / 2.0 + reach) / (1.0 + pull))
}

/// The lead over each of `rivals` equal players that would earn this share of the points.
fn elo(score: f64, rivals: usize) -> String {
    let lead = 400.0 * (score * rivals as f64 / (1.0 - score)).log10();
    // Adding zero turns a negative zero positive.
    format!("{:+}", lead.round() + 0.0)
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.iter().map(|record| record.name.chars().count());
        let width = names.fold("player".len(), usize::max);
        writeln!(f, "{:width$}   wins  draws losses   score    Elo  95% interval", "player")?;
        for Record { name, wins, draws, losses, points } in &self.0 {
            let (games, rivals) = (f64::from(wins + draws + losses), self.0.len() - 1);
            let score = points / games;
            let [low, high] = interval(score, games).map(|score| elo(score, rivals));
            write!(f, "{name:width$} {wins:6} {draws:6} {losses:6} {:6.1}% ", 100.0 * score)?;
            // All of the points or none would be an endless lead, so one more game is shared.
            let tempered = (points + 1.0 / self.0.len() as f64) / (games + 1.0);
            let (rated, interval) = match score {
                0.0 => (tempered, format!("{high} or less")),
                1.0 => (tempered, format!("{low} or more")),
                _ => (score, format!("{low} to {high}")),
            };
            writeln!(f, "{:>6}  {interval}", elo(rated, rivals))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_row(games: &[(usize, &[bool])]) -> String {
        let mut standings = Standings::new(vec!["a".to_owned(); games[0].1.len()]);
        for &(times, have_won) in games {
            (0..times).for_each(|_| standings.add(have_won));
        }
        let text = standings.to_string();
        text.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn three_points_in_four_are_a_lead_of_191() {
        let games: [(_, &[_]); 4] =
            [(70, &[true, false]), (4, &[true, true]), (6, &[false, false]), (20, &[false, true])];
        assert_eq!(first_row(&games), "a 70 10 20 75.0% +191 +113 to +269");
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating_and_one_bound() {
        assert_eq!(first_row(&[(10, &[true, false])]), "a 10 0 0 100.0% +529 +166 or more");
        assert_eq!(first_row(&[(10, &[false, true])]), "a 0 0 10 0.0% -529 -166 or less");
    }

    #[test]
    fn a_fair_share_of_a_larger_table_is_no_lead() {
        let row = first_row(&[(2, &[true, true, false]), (1, &[false, false, true])]);
        assert!(row.starts_with("a 0 2 1 33.3% +0 "), "{row}");
    }
}
