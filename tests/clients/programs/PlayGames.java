import static org.openapitools.client.model.Tile.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** Uses either generated Java client as an app would. play_games.py does the same in Python. */
public class PlayGames {
    static final GamesApi games = new GamesApi();
    static final MovesApi moves = new MovesApi();

    public static void main(String[] arguments) throws ApiException {
        for (String preset : List.of("pressman", "american", "international")) {
            play(preset);
        }
        playMatch();
        judgeMoves();
        askTheRest();
    }

    static void play(String preset) throws ApiException {
        var deal = new Deal().rules(new Rules().preset(preset)).playerCount(2).seed("clients");
        var dealt = games.dealGame(deal);
        Game game = dealt.getGame();
        var log = new ReplayGameRequest().deal(dealt.getDeal()).events(true);
        var events = new ArrayList<GameEvent>();
        while (game.getResult() == null) {
            View view = games.viewGame(new ViewGameRequest().game(game).seat(game.getCurrentSeat()));
            var asked = new SuggestMoveRequest().rules(view.getRules()).position(view.getPosition());
            if (view.getRules().getGame().equals("SABRA")) asked.alternatives(2);
            Suggestion hint = moves.suggestMove(asked);
            checkOrigins(hint, view.getPosition());
            for (Suggestion other : hint.getAlternatives()) checkOrigins(other, view.getPosition());
            var applied = games.applyMove(new ApplyMoveRequest().game(game).move(hint.getMove()));
            assert applied.getLegal() : applied;
            checkOrigins(applied.getEvent(), game.getTable());
            log.addMovesItem(hint.getMove());
            events.add(applied.getEvent());
            game = applied.getGame();
        }
        var replayed = games.replayGame(log);
        assert replayed.getGame().equals(game) && replayed.getEvents().equals(events);
        var review = games.reviewGame(new ReviewGameRequest().deal(log.getDeal()).moves(log.getMoves()));
        for (int index = 0; index < events.size(); index++) {
            ReviewedTurn turn = review.getTurns().get(index);
            assert turn.getPlayed().equals(events.get(index).getPlayed()) : turn;
            assert turn.getBest().getMove() != null && !turn.getMissedWin() : turn;
        }
        assert games.viewGame(new ViewGameRequest().game(game)).getResult().equals(game.getResult());
        var match = new ScoreMatchRequest().rules(game.getRules()).addGamesItem(game.getResult());
        assert new MatchesApi().scoreMatch(match).getTotals().equals(game.getResult().getScores());
    }

    static void playMatch() throws ApiException {
        var matches = new MatchesApi();
        var seats = List.of(new Seat(), new Seat().bot(Level.HARD));
        var outcome = matches.startMatch(new StartMatchRequest().seats(seats).seed("clients"));
        var leave = new MatchPlay().seat(0).move(new Move().resign(new MoveResign()));
        for (AdvanceMatchRequest step : List.of(
                new AdvanceMatchRequest().timeout(new MatchTimeout().standIn(Level.EASY)),
                new AdvanceMatchRequest().play(leave),
                new AdvanceMatchRequest().nextGame(Map.of()),
                new AdvanceMatchRequest().timeout(new MatchTimeout()),
                new AdvanceMatchRequest().play(leave))) {
            step.match(outcome.getMatch()).turn(outcome.getUpdates().get(0).getTurn());
            outcome = matches.advanceMatch(step);
        }
        var update = matches.viewMatch(new ViewMatchRequest().match(outcome.getMatch()).seat(0));
        assert update.getOver() && update.getScore().getWinners().equals(List.of(1));
        GameRecord record = update.getRecord();
        var replay = new ReplayGameRequest().deal(record.getDeal()).moves(record.getMoves());
        assert games.replayGame(replay).getCommitment().equals(update.getCommitment());
    }

    static void checkOrigins(Suggestion hint, Position position) {
        for (int meld = 0; meld < hint.getChanges().size(); meld++) {
            MovePlay play = hint.getMove().getPlay();
            var tiles = new ArrayList<Tile>();
            for (Origin origin : hint.getChanges().get(meld).getOrigins()) {
                if (origin.getOldMeldIndex() != null) {
                    tiles.add(tileAt(origin, position.getTable()));
                } else if (origin.getRackIndex() != null) {
                    tiles.add(position.getRack().get(origin.getRackIndex()));
                } else {
                    assert origin.getTaken();
                    boolean isTrump = play.getTake() == MoveTake.TRUMP;
                    tiles.add(isTrump ? position.getTrump() : position.getTopDiscard());
                }
            }
            assert tiles.equals(play.getTable().get(meld).getTiles()) : hint;
        }
    }

    static void checkOrigins(GameEvent event, List<Meld> before) {
        var played = new ArrayList<>(event.getPlayed());
        for (int meld = 0; meld < event.getTable().size(); meld++) {
            List<Tile> tiles = event.getTable().get(meld).getTiles();
            for (int index = 0; index < tiles.size(); index++) {
                Origin origin = event.getChanges().get(meld).getOrigins().get(index);
                Tile tile = tiles.get(index);
                assert origin.getRackIndex() == null;
                boolean isPlayed = origin.getOldMeldIndex() == null;
                assert isPlayed ? played.remove(tile) : tile == tileAt(origin, before);
            }
        }
        assert played.isEmpty() : event;
    }

    static Tile tileAt(Origin origin, List<Meld> table) {
        return table.get(origin.getOldMeldIndex()).getTiles().get(origin.getIndex());
    }

    static void judgeMoves() throws ApiException {
        var position = new Position().rack(List.of(J, B9, B10, K2)).opened(false);
        var low = new Move().play(new MovePlay().addTableItem(new Meld().tiles(List.of(J, B9, B10))));
        var batch = new ValidateBatchRequest();
        for (Move move : List.of(
                new Move().draw(Map.of()),
                new Move().timeout(new MoveTimeout()),
                new Move().resign(new MoveResign()),
                new Move().pass(Map.of()))) {
            batch.addRequestsItem(new ValidateMoveRequest().position(position).move(move));
        }
        var verdicts = moves.validateBatch(batch).getResults().stream().map(BatchResult::getVerdict);
        assert verdicts.map(Verdict::getLegal).toList().equals(List.of(true, true, true, false));

        var asked = new ValidateMoveRequest().position(position).move(low);
        Violation violation = moves.validateMove(asked).getViolations().get(0);
        assert violation.getCode().endsWith(ViolationCode.OPENING_TOO_LOW.getValue());
        assert violation.getActual() == 27 && violation.getRequired() == 30;
        var compared = moves.compareMove(new CompareMoveRequest().position(position).move(low));
        assert moves.validateMove(asked.rules(compared.getWouldAllow().get(0).getRules())).getLegal();
        Repair repair = moves.repairMove(new RepairMoveRequest().position(position).move(low));
        assert repair.getMove().getPlay() != null;
    }

    static void askTheRest() throws ApiException {
        var melds = new MeldsApi();
        var run = List.of(R4, R5, J);
        var judged = melds.validateMeld(new ValidateMeldRequest().meld(new Meld().tiles(run)));
        assert judged.getMeld().getKind() == MeldKind.RUN;
        assert melds.arrangeMelds(new ArrangeMeldsRequest().tiles(run)).getComplete();
        var racks = List.of(new FinalRack(), new FinalRack().penalty(12));
        Result result = games.scoreGame(new ScoreGameRequest().players(racks));
        assert result.getScores().equals(List.of(12, -12));
        for (Preset preset : new PresetsApi().listPresets().getPresets()) {
            var hand = new ScoreHandRequest().rules(preset.getRules()).addRackItem(R5);
            assert new HandsApi().scoreHand(hand).getPenalty() == 5;
        }
        try {
            games.dealGame(new Deal().rules(new Rules().preset("standard")).playerCount(9));
            assert false;
        } catch (ApiException error) {
            assert error.getCode() == 400 && error.getResponseBody().contains("OUT_OF_RANGE");
        }
    }
}
