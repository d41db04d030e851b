import io.grpc.ManagedChannelBuilder;
import io.grpc.StatusRuntimeException;
import rummikub.v1.*;

/** Deals a game, sends it back with a draw, and asks for a deal that cannot be made. */
public class DrawOverGrpc {
    public static void main(String[] arguments) {
        var channel = ManagedChannelBuilder.forTarget(arguments[0]).usePlaintext().build();
        var service = RummikubServiceGrpc.newBlockingStub(channel);

        Game game = service.dealGame(Deal.newBuilder().setPlayerCount(2).build()).getGame();
        var draw = Move.newBuilder().setDraw(Move.Draw.getDefaultInstance());
        var applied = service.applyMove(ApplyMoveRequest.newBuilder().setGame(game).setMove(draw).build());
        int tiles = applied.getGame().getPlayers(game.getCurrentSeat()).getRackCount();
        System.out.printf("legal %b, move %d, %d tiles%n", applied.getLegal(), applied.getEvent().getMoveNumber(), tiles);

        try {
            service.dealGame(Deal.newBuilder().setPlayerCount(9).build());
        } catch (StatusRuntimeException error) {
            System.out.println(error.getStatus().getCode());
        }
        channel.shutdownNow();
    }
}
