import { Suspense } from "react";
import { createBrowserRouter, Navigate, Outlet, useLocation } from "react-router";
import { Loaded, Loading } from "../ui/states.tsx";
import { CrashedPage, MissingPage } from "./dead-ends.tsx";
import type { Feature, FeatureRoute } from "./feature.ts";
import classes from "./layout.module.css";
import { Layout } from "./layout.tsx";
import { Tabs, WayHome } from "./navigation.tsx";
import { useIsShown } from "./registry.ts";
import { CurrentUser, useSession } from "./session.ts";

function SignedIn() {
  const { pathname, search } = useLocation();
  const session = useSession();
  // A failed re-read must not put an error above a page that is working.
  const query = { data: session.data, error: session.data ? null : session.error, refetch: session.refetch };
  return (
    <Loaded query={query}>
      {(user) => {
        if (!user) return <Navigate to="/sign-in" replace state={{ from: pathname + search }} />;
        if (user.needsPassword && pathname !== "/password") return <Navigate to="/password" replace />;
        return (
          <CurrentUser value={user}>
            <Outlet />
          </CurrentUser>
        );
      }}
    </Loaded>
  );
}

function Permitted({ route }: { route: FeatureRoute }) {
  if (!useIsShown()(route)) return <MissingPage />;
  const { page: Page, frame = "page" } = route;
  return frame === "page" ? (
    <div className={classes.page}>
      <WayHome />
      <Tabs />
      <Page />
    </div>
  ) : (
    <Page />
  );
}

export function createRouter(features: Feature[]) {
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const framed = (...frames: FeatureRoute["frame"][]) =>
    routes
      .filter(({ frame = "page" }) => frames.includes(frame))
      .map((route) => ({
        path: route.path,
        element: route.frame === "public" ? <route.page /> : <Permitted route={route} />,
        errorElement: <CrashedPage />,
      }));
  const inLayout = [...framed("page", "full"), { path: "*", element: <MissingPage /> }];
  return createBrowserRouter([
    {
      element: (
        <Suspense fallback={<Loading />}>
          <Outlet />
        </Suspense>
      ),
      errorElement: <CrashedPage />,
      children: [
        ...framed("public"),
        { element: <SignedIn />, children: [...framed("bare"), { element: <Layout />, children: inLayout }] },
      ],
    },
  ]);
}
