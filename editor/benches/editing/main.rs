//! How quickly the editor answers.

mod balance;
mod painting;

fn main() {
    painting::run();
    balance::run();
}
