// Fits the network by self-play: `selfplay GAMES < sheet > weights`. Run it through fit.py.
//
// Each game is a small tree. A park's target is the worth of the best placement in it, averaged over the next face, and
// is exact once five enclosures are built. Some branches take a worse placement, so that poor parks are judged well too.
#include <cstdio>
#include <iostream>
#include <memory>

#include "network.hpp"

constexpr float LOSS[MODES] = {0, -10, 0};
constexpr int BATCH = 512, LESSONS_PER_GAME = 512, PROBES = 300;
constexpr size_t REMEMBERED[ROUNDS - 1] = {60'000, 120'000, 240'000, 480'000, 1'200'000};
constexpr float FIRST_RATE = 1.2e-3f, LAST_RATE = 2e-5f;

struct Example {
    Features features;
    float target;
};

struct Choice {
    const Piece* piece;
    float worth;
};

struct SelfPlay {
    std::mt19937_64 chance{1};
    Sheet sheet = read_sheet(std::cin);
    Network network{chance};
    std::vector<Example> memory[ROUNDS - 1];
    size_t stored[ROUNDS - 1] = {};
    Mode mode = FAIR;
    std::array<int, ROUNDS> faces;  // only those already built are fixed, unless the mode is FORESEEN

    int below(size_t limit) { return chance() % limit; }
    float fraction() { return ((chance() >> 41) + 0.5f) / (1 << 23); }

    Bitboard deal(Mode next_mode, bool any_gates) {
        mode = next_mode;
        faces = {0, 1, 2, 3, 4, 5};
        std::shuffle(faces.begin(), faces.end(), chance);
        if (mode == FORESEEN) faces.back() = below(FACES);
        for (;;)
            if (const Board& board = sheet.boards[below(sheet.boards.size())]; board.dealt || any_gates) return Bitboard(board);
    }

    Features features(const Bitboard& bitboard) const {
        Outlook outlook{mode, {}};
        if (mode == FORESEEN || bitboard.built < ROUNDS - 1)
            for (int round = bitboard.built; round < ROUNDS; round++) outlook.due[faces[round]]++;
        return features_of(sheet, bitboard, outlook);
    }

    std::vector<Choice> ranked(const Bitboard& bitboard) const {
        std::vector<Choice> choices;
        for (const Piece& piece : sheet.pieces[faces[bitboard.built]])
            if (bitboard.takes_safely(piece) && (bitboard.built || piece.cells & sheet.centre))
                choices.push_back({&piece, network.forward(features(bitboard.with(piece))).points});
        std::stable_sort(choices.begin(), choices.end(), [](auto& a, auto& b) { return a.worth > b.worth; });
        return choices;
    }

    // Usually a placement that is nearly the best, and now and then any at all.
    const Piece& explore(const std::vector<Choice>& choices) {
        float temperature = fraction() < 0.15f ? 6 : 0.6f, best = -1e9;
        const Piece* chosen = nullptr;
        for (const Choice& choice : choices)
            if (float drawn = choice.worth - temperature * std::log(-std::log(fraction())); drawn > best)
                best = drawn, chosen = choice.piece;
        return *chosen;
    }

    float best_finish(const Bitboard& bitboard, int face) const {
        static std::vector<Choice> hopes;
        hopes.clear();
        for (const Piece& piece : sheet.pieces[face])
            if (bitboard.takes_safely(piece)) hopes.push_back({&piece, float(Lanes(bitboard.with(piece)).ceiling)});
        std::sort(hopes.begin(), hopes.end(), [](auto& a, auto& b) { return a.worth > b.worth; });
        float best = LOSS[mode];
        for (auto [piece, ceiling] : hopes) {
            if (ceiling <= best) break;
            Bitboard last = bitboard.with(*piece), turned = last.turned_round();
            int own = best_score(last, Lanes(last));
            if (own > best) best = std::max<float>(best, own - (mode == SPIED ? best_score(turned, Lanes(turned)) : 0));
        }
        return best;
    }

    float worth_of_five(const Bitboard& bitboard) const {
        if (mode == FORESEEN) return best_finish(bitboard, faces.back());
        float total = 0;
        for (int face = 0; face < FACES; face++) total += best_finish(bitboard, face);
        return total / FACES;
    }

    float worth_of_next_face(const Bitboard& bitboard) {
        std::vector<Choice> choices = ranked(bitboard);
        if (choices.empty()) return LOSS[mode];
        const Piece &best = *choices[0].piece, &other = explore(choices);
        if (bitboard.built == ROUNDS - 2) {
            float worth = study(bitboard.with(best));
            if (choices.size() > 1) worth = std::max(worth, study(bitboard.with(*choices[1].piece)));
            if (choices.size() > 2 && &other != &best && &other != choices[1].piece)
                worth = std::max(worth, study(bitboard.with(other)));
            return worth;
        }
        if (&other != &best) study(bitboard.with(other));
        // The highest of many estimates is too high, and a look further ahead is noisy, so take some of each.
        return 0.3f * choices[0].worth + 0.7f * study(bitboard.with(best));
    }

    float worth_ahead(const Bitboard& bitboard) {
        if (mode == FORESEEN) return worth_of_next_face(bitboard);
        auto before = faces;
        std::shuffle(faces.begin() + bitboard.built, faces.end(), chance);
        float worth = worth_of_next_face(bitboard);
        if (bitboard.built >= 3) {
            std::swap(faces[bitboard.built], faces.back());
            worth = (worth + worth_of_next_face(bitboard)) / 2;
        }
        faces = before;
        return worth;
    }

    float study(const Bitboard& bitboard) {
        int stage = bitboard.built - 1;
        Example example{features(bitboard), bitboard.built == ROUNDS - 1 ? worth_of_five(bitboard) : worth_ahead(bitboard)};
        if (memory[stage].size() < REMEMBERED[stage]) memory[stage].push_back(example);
        else memory[stage][stored[stage] % REMEMBERED[stage]] = example;
        stored[stage]++;
        return example.target;
    }

    void play() {
        float draw = fraction();
        Bitboard bitboard = deal(draw < 0.66f ? FAIR : draw < 0.78f ? SPIED : FORESEEN, fraction() < 0.2f);
        if (auto choices = ranked(bitboard); !choices.empty()) study(bitboard.with(explore(choices)));
    }

    void learn(float rate) {
        constexpr int STAGES[16] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4};
        const Example* batch[BATCH];
        for (int i = 0; i < BATCH; i++) batch[i] = &memory[STAGES[i % 16]][below(memory[STAGES[i % 16]].size())];
        for (int i = 0; i < BATCH; i++) {
            for (size_t byte = 0; byte < sizeof(Example); byte += 64)
                __builtin_prefetch(reinterpret_cast<const char*>(batch[(i + 2) % BATCH]) + byte);
            network.learn(batch[i]->features, batch[i]->target);
        }
        network.update(rate);
    }

    // The mean score of taking the network's first choice in every round.
    float trial(Mode tried, int games) {
        float total = 0;
        for (int game = 0; game < games; game++) {
            Bitboard bitboard = deal(tried, false);
            for (std::vector<Choice> choices; bitboard.built < ROUNDS - 1 && !(choices = ranked(bitboard)).empty();)
                bitboard = bitboard.with(*choices[0].piece);
            total += bitboard.built == ROUNDS - 1 ? worth_of_five(bitboard) : LOSS[mode];
        }
        return total / games;
    }

    // A park and its worth, for fit.py to compare with what the Python network makes of it.
    void write_probe(int number) {
        Bitboard bitboard = deal(Mode(number % MODES), true);
        std::cout << "PROBE " << mode << ' ' << bitboard.entrance.number << ' ' << bitboard.exit.number;
        for (int face : faces) std::cout << ' ' << face + 1;
        for (std::vector<Choice> choices; bitboard.built <= number % 5 && !(choices = ranked(bitboard)).empty();) {
            const Piece& piece = explore(choices);
            std::cout << ' ' << &piece - sheet.pieces[faces[bitboard.built]].data();
            bitboard = bitboard.with(piece);
        }
        std::cout << ' ' << network.forward(features(bitboard)).points << '\n';
    }
};

int main(int, char** arguments) {
    int games = std::stoi(arguments[1]);
    auto self = std::make_unique<SelfPlay>();
    for (int game = 1; game <= games; game++) {
        self->play();
        if (game > 200 && game % (BATCH / LESSONS_PER_GAME) == 0)
            self->learn(LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - float(game) / games));
        if (game % 10000 == 0)
            std::fprintf(stderr, "%d games: fair %.2f, spied %.2f, foreseen %.2f\n", game, self->trial(FAIR, 1000),
                         self->trial(SPIED, 300), self->trial(FORESEEN, 300));
    }
    self->network.write(std::cout);
    for (int probe = 0; probe < PROBES; probe++) self->write_probe(probe);
}
