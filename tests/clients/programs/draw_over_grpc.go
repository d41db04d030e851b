// Deals a game, sends it back with a draw, and asks for a deal that cannot be made.
package main

import (
	"context"
	"fmt"
	"os"

	rummikub "example.com/app/rummikubv1"
	"google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	service := rummikub.NewRummikubServiceClient(must(grpc.Dial(os.Args[1], grpc.WithInsecure())))
	ctx := context.Background()

	game := must(service.DealGame(ctx, &rummikub.Deal{PlayerCount: proto.Int32(2)})).Game
	draw := &rummikub.Move{Action: &rummikub.Move_Draw_{Draw: &rummikub.Move_Draw{}}}
	applied := must(service.ApplyMove(ctx, &rummikub.ApplyMoveRequest{Game: game, Move: draw}))
	tiles := len(applied.Game.Players[game.GetCurrentSeat()].Rack)
	fmt.Printf("legal %t, move %d, %d tiles\n", applied.Legal, applied.Event.MoveNumber, tiles)

	_, err := service.DealGame(ctx, &rummikub.Deal{PlayerCount: proto.Int32(9)})
	fmt.Println(code.Code(status.Code(err)))
}
